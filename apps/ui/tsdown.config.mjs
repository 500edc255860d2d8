import { join } from "node:path";
import { createBundleConfig } from "../../scripts/bundle.mjs";

const pdfjs = join(import.meta.dirname, "node_modules/pdfjs-dist");
// The legacy build supports browsers that are more than a few months old. Sans-serif text falls back to a system
// font.
const PDFJS_FILES = {
  "pdf.js": "legacy/build/pdf.min.mjs",
  "worker.js": "legacy/build/pdf.worker.min.mjs",
};
const PDFJS_DATA = ["standard_fonts/Foxit*.pfb", "wasm/{jbig2,openjpeg,qcms_bg}.wasm"];
const PDFJS_LICENSES = [
  "standard_fonts/LICENSE_FOXIT",
  ...["JBIG2", "OPENJPEG", "QCMS"].flatMap((name) => [`wasm/LICENSE_${name}`, `wasm/LICENSE_PDFJS_${name}`]),
];

export default createBundleConfig(
  { app: "src/main.tsx" },
  {
    platform: "browser",
    target: "es2023",
    shims: false,
    minify: true,
    outExtensions: () => ({ js: ".js" }),
    copied: [{ directory: pdfjs, licenses: PDFJS_LICENSES }],
    copy: [
      { from: "public/*", to: "dist" },
      ...Object.entries(PDFJS_FILES).map(([rename, file]) => ({
        from: join(pdfjs, file),
        to: "dist/pdfjs",
        rename,
      })),
      ...PDFJS_DATA.map((glob) => ({ from: `node_modules/pdfjs-dist/${glob}`, to: "dist/pdfjs" })),
    ],
  },
);
