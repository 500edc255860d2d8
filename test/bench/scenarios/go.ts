import { join } from "node:path";
import { REPO_ROOT } from "../../support/repo.ts";
import { readSample } from "../../support/samples.ts";

const files = readSample("parcels");
const file = "rates/rates.go";

export default {
  target: { "tuned hook": { plus: 100 } },
  files,

  install(scratch) {
    scratch.env.GOCACHE = join(REPO_ROOT, ".tools/cache/go-build");
  },

  /** The timestamp constant makes each edit miss the build cache, which persists between benchmark runs. */
  createEdit: (number, isBreaking) => ({
    file,
    text: `${files[file].replace("base = 400", `base = ${isBreaking ? 400 + number : 400}`)}\nconst Step${number}  =  ${Date.now()}\n`,
    formatted: `Step${number} = `,
  }),

  format: 'gofmt -w "$file"',
  checks: ["go vet ./...", "go test ./..."],
};
