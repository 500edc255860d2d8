import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../../test/support/seed.ts";
import { maskReply } from "../../src/guard/mask.ts";
import { createMasker } from "../../src/guard/masker.ts";
import { collectSecrets, parseEnvSecrets } from "../../src/guard/secrets.ts";
import type { Report } from "../../src/model/report.ts";
import { formatAgentReply } from "../../src/report/agent-reply.ts";
import { createTemporaryDirectory } from "./temporary-directory.ts";

const env = `DEBUG=true
PORT=3000
APP=shipping
NODE_ENV=production
DB_PASSWORD=test
SOURCES=src/parts
REGION=eu-central-1
export API_KEY="sk-live-4f9a1c77e0" # rotated
CACHE_KEY=cart
DB_URL=postgres://app:hunter22@db:5432/app
PEM="first-line-of-key
second\\line-of-key"
# OLD=zz9a1c77e0zz9a1c77e0zz
`;

test.each([
  ["plain", env],
  ["CRLF and a BOM", `\uFEFF${env.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\uFEFF${env}`, "utf16le")],
])("secrets are masked and ordinary values are not: %s", (_, text) => {
  const tree = createTemporaryDirectory({
    "api/.env": text,
    "api/.env.example": "REGION=eu-central-1",
    "api/src/parts/a": "",
  });
  const mask = (toAgent) => maskReply(tree, { toAgent }, []).toAgent;
  const ordinary = "true 3000 shipping production test/cart.test.ts src/parts eu-central-1 db:5432";
  expect(mask(ordinary)).toBe(ordinary);
  expect(
    mask(String.raw`"sk-live-4f9a1c77e0" cart hunter22 "second\\line-of-key" zz9a1c77e0zz9a1c77e0zz`),
  ).toBe('"[guarded]" [guarded] [guarded] "[guarded]" [guarded]');
  expect(mask("'sk-live...77e0' == sk-live-4f…")).toBe("'[guarded]...[guarded]' == [guarded]…");
});

test("quotations from a guarded file are removed from the reply", () => {
  const tree = createTemporaryDirectory({ "afteredit.json": '{ "guard": { "deny": ["secrets/**"] } }' });
  const finding = (file, message, age) => ({ file, line: 1, message, age, severity: "error" });
  const report: Report = {
    verdict: "failed",
    checks: [
      {
        ...{ id: "tidy", kind: "lint", root: ".", verdict: "failed", checked: 2, ms: 1, targets: [] },
        findings: [
          finding("secrets/a.json", "hush\nhush", "new"),
          finding("secrets/b.json", "hush", "old"),
          finding("src/a.ts", "public fault", "new"),
        ],
        rewrites: [{ file: "secrets/c.json", hunks: [{ line: 1, lines: ["hush"] }] }],
      },
    ],
  };
  const { text } = formatAgentReply(report);
  const reply = maskReply(tree, { toAgent: text, toUser: text, report }, []);
  expect(text).toContain("hush");
  expect(JSON.stringify(reply)).not.toContain("hush");
  expect(reply.toAgent).toMatch(/secrets\/a\.json:1[^]*public fault[^]*reformatted secrets\/c\.json/);
});

test("a value is parsed from every form of env file line", () => {
  const value = fc.stringMatching(/^[A-Z][a-z0-9+/=_#-]{8,30}$/);
  const form = fc.tuple(
    fc.constantFrom("A=", "export A=", "  A = ", "A: "),
    fc.constantFrom("", '"', "'"),
    fc.constantFrom("\n", "\r\n", " # it's a note\n", "\n\n# B=\n"),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(value, form)), (entries) => {
      const secrets = entries.map(([secret]) => `${secret}7`);
      const text = entries.map(([, [key, quote, end]], index) => key + quote + secrets[index] + quote + end);
      expect(parseEnvSecrets(text.join(""))).toEqual(secrets);
    }),
    { seed, numRuns: 200 },
  );
});

test("secrets in the environment and in credential files are masked, and ordinary variables are not", () => {
  const tree = createTemporaryDirectory({
    ".npmrc": "registry=https://registry.example/\n_authToken=npm-made-up\n",
    ".netrc": "machine example login me password netrc-made-up\n",
  });
  const ordinaryVariables = {
    NODE_ENV: "development",
    PWD: "/srv/shop/checkout",
    SSH_AUTH_SOCK: "/run/agent.socket",
    GIT_AUTHOR_NAME: "Robin Example",
    GIT_CONFIG_KEY_0: "safe.directory",
    GITHUB_SHA: "4f9a1c77e04f9a1c77e04f9a1c77e04f9a1c77e0",
    DJANGO_SETTINGS_MODULE: "shop.settings.test",
    TOKENIZERS_PARALLELISM: "automatic",
    DB_PASSWORD: "postgres",
    AUTH_PORT: "3000",
  };
  const secretVariables = {
    DEPLOY_TOKEN: "made-up-token",
    PGPASSWORD: "madeup",
    STRIPE: "sk_madeUp8b2d6e55f18b2d",
  };
  const env = { ...ordinaryVariables, ...secretVariables, REDIS_URL: "redis://:url-made-up@cache" };
  const mask = createMasker(collectSecrets({ worktreeRoot: tree, env }, true));
  for (const value of [...Object.values(ordinaryVariables), "https://registry.example/"])
    expect.soft(mask(value)).toBe(value);
  for (const value of [...Object.values(secretVariables), "url-made-up", "npm-made-up", "netrc-made-up"])
    expect.soft(mask(`received "${value}"`)).toBe('received "[guarded]"');
});

test("a random secret is masked wherever a tool cuts, wraps or highlights it", () => {
  const secretArbitrary = fc.stringMatching(/^([a-z]{1,3}\d[A-Z]\d){10,14}$/);
  const separatorArbitrary = fc.constantFrom("\n", " [truncated] ", "…", "\u001B[7m");
  fc.assert(
    fc.property(
      secretArbitrary,
      fc.integer({ min: 10, max: 30 }),
      separatorArbitrary,
      (secret, index, separator) => {
        const maskedText = createMasker([secret])(
          `<${secret.slice(0, index)}${separator}${secret.slice(index)}>`,
        );
        expect(maskedText.replaceAll("[guarded]", "").replace(separator, "")).toBe("<>");
      },
    ),
    { seed, numRuns: 200 },
  );
});
