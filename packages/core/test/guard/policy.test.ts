import { rmSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../../test/support/seed.ts";
import { createRuleLookup } from "../../src/guard/policy.ts";
import { recoverGuardLists } from "../../src/guard/read-guard-lists.ts";
import { createTemporaryDirectory, writeFiles } from "./temporary-directory.ts";
import { createGuardFixture, PRIVATE_KEY } from "./guard-fixture.ts";

const createRuleGetter = (tree) => (path) => createRuleLookup(tree)(resolve(tree, path));

test("env files are guarded at any depth and through symlinks, but templates and directories are not", () => {
  const tree = createTemporaryDirectory({ ".env": "A=1", "py/.env/bin/activate": "" });
  symlinkSync(".env", join(tree, "notes.txt"));
  symlinkSync(".env.production", join(tree, "dangling"));
  const rule = createRuleGetter(tree);
  for (const path of [".env", "a/.env.local", ".envrc", ".ENV", "../.env", "notes.txt", "dangling"])
    expect(rule(path), path).toBe(".env*");
  for (const path of [".env.example", ".env.local.sample", "py/.env", "py/.env/bin/activate", "env.ts"])
    expect(rule(path), path).toBeUndefined();
});

test("guard.deny and guard.allow globs have .gitignore semantics", () => {
  const deny = ["secrets/", "*.pem", "!public.pem", "./db/dump.sql", "/top.txt", "~/.no-such-folder/**"];
  const tree = createTemporaryDirectory({
    "afteredit.json": JSON.stringify({ guard: { deny, allow: [".env.test", "secrets/README.md"] } }),
    "secrets/a": "",
  });
  symlinkSync("secrets", join(tree, "linked"));
  const rule = createRuleGetter(tree);
  const home = join(homedir(), ".no-such-folder/key");
  expect(["linked/a", "a/b.PEM", "db/dump.sql", "top.txt", home].map(rule)).toEqual(deny.toSpliced(2, 1));
  for (const path of ["a/.env.test", "secrets/README.md", "public.pem", "a/db/dump.sql", "a/top.txt"])
    expect(rule(path), path).toBeUndefined();
});

test.each([
  '{ "budget": "ten", "guard": { "deny": ["secrets/**"] } }',
  '{ "plugins": ["jest" "guard": { "deny": ["a", "secrets/**"',
  '{ "gaurd": { "deny": "secrets/**" } }',
  "{ guard: { deny: ['secrets/**'] } }",
  '{ "guard": { "deny": ["secrets/**"] }, "guard": {} }',
  '{ "guard": { "allow": ["x", "deny" ["secrets/**"] } }',
  '{ "guard": {\n<<<<<<< HEAD\n"deny": ["a"]\n=======\n"deny": ["secrets/**"]\n>>>>>>> b\n} }',
  Buffer.from('\uFEFF{ "guard": { "deny": ["secrets/**"] } }', "utf16le"),
])("the denials of an invalid config still apply: %s", (text) => {
  const rule = createRuleGetter(createTemporaryDirectory({ "afteredit.json": text }));
  expect(["secrets/key", ".env", "src/a.ts"].map(rule)).toEqual(["secrets/**", ".env*", undefined]);
});

test("a cached rule lookup uses the current config, and only a valid config removes a denial", () => {
  const tree = createTemporaryDirectory();
  const guard = createRuleLookup(tree);
  const after = (text) => (writeFiles(tree, { "afteredit.json": text }), guard(join(tree, "key")));
  expect(['{"guard":{"deny":["key"]}}', "{", "{}"].map(after)).toEqual(["key", "key", undefined]);
});

test("a config that is truncated or lacks a bracket or comma keeps each denial that it still contains", () => {
  const glob = fc.stringMatching(/^[a-z*]{1,4}\/[a-z*.]{1,5}$/);
  fc.assert(
    fc.property(fc.array(glob), fc.array(glob), fc.nat(), fc.nat(), (deny, allow, cut, lost) => {
      const whole = JSON.stringify({ guard: { allow, deny } }, null, 1);
      const punctuationOffsets = [...whole.matchAll(/[,:[\]{}]/g)];
      const at = punctuationOffsets[lost % punctuationOffsets.length].index;
      const text = (whole.slice(0, at) + whole.slice(at + 1)).slice(0, whole.length - (cut % 20));
      const found = recoverGuardLists(text);
      const [, rest = ""] = text.split('"deny"');
      expect(found.deny).toEqual(expect.arrayContaining(deny.filter((one) => rest.includes(`"${one}"`))));
      expect(allow).toEqual(expect.arrayContaining(found.allow));
    }),
    { seed, numRuns: 300 },
  );
});

test("private keys and credential files are guarded; public keys, certificates and examples are not", () => {
  const certificate = "-----BEGIN CERTIFICATE-----\nTUFERS1VUC1DRVJUSUZJQ0FURQ\n-----END CERTIFICATE-----\n";
  const privateKeys = {
    id_rsa: "",
    "home/.ssh/id_ed25519_work": "",
    "home/.ssh/github": PRIVATE_KEY,
    "tls/server.pem": certificate + PRIVATE_KEY,
    "tls/server.key": `\uFEFF${PRIVATE_KEY.replaceAll("\n", "\r\n")}`,
    "release.jks": "",
    "config/master.key": "0123",
    deployment: PRIVATE_KEY,
    "shop-4f9a1c.json": JSON.stringify({ type: "service_account", private_key: PRIVATE_KEY }),
  };
  const credentialFiles = {
    ".netrc": "",
    "home/.aws/credentials": "",
    ".npmrc": "//registry.example/:_authToken=made-up\n",
    ".pypirc": "[pypi]\npassword = made-up\n",
    "home/.docker/config.json": '{"auths":{"registry.example":{"auth":"bWFkZTp1cA=="}}}',
    "credentials.json": '{ "client_secret": "madeUp4f9a1c77e04f9a1c77e0" }',
    "config/production.env": "DB_PASSWORD=made-up\n",
  };
  const ordinaryFiles = {
    "id_rsa.pub": "ssh-rsa AAAA",
    "tls/certificate.pem": certificate,
    "tls/server.example.key": PRIVATE_KEY,
    "slides.key": "PK",
    "android/debug.keystore": "",
    "home/.ssh/config": "Host example\n",
    "api/.npmrc": "always-auth=true\n//registry.example/:_authToken=${NPM_TOKEN}\nsave-exact=true\n",
    "locales/auth.json": '{ "password": "Your password", "token": "Token" }',
    "config/ports.env": "PORT=3000\n",
    "src/parse-key.ts": `const fixture = \`${PRIVATE_KEY}\`;`,
    ".environment.yml": "name: shop\n",
  };
  const getRule = createRuleGetter(
    createTemporaryDirectory({ ...privateKeys, ...credentialFiles, ...ordinaryFiles }),
  );
  for (const path of Object.keys(privateKeys)) expect.soft(getRule(path), path).toBe("private-key");
  for (const path of Object.keys(credentialFiles)) expect.soft(getRule(path), path).toBe("credentials");
  for (const path of Object.keys(ordinaryFiles)) expect.soft(getRule(path), path).toBeUndefined();
});

test("a committed test fixture is not guarded, but a committed deployment key is, also after its deletion", () => {
  const { tree, commit } = createGuardFixture({
    "test/fixtures/server.key": PRIVATE_KEY,
    "deploy/server.key": PRIVATE_KEY,
    "deploy/certificate.pem": "certificate",
    "defaults.env": "DB_PASSWORD=made-up\n",
    "secrets.yaml": "token: <your token>\n",
  });
  commit();
  writeFiles(tree, {
    "test/fixtures/real.key": PRIVATE_KEY,
    "secrets.yaml": "token: madeUp4f9a1c77e04f9a1c77e0\n",
  });
  rmSync(join(tree, "deploy"), { recursive: true });
  const getRule = createRuleGetter(tree);
  for (const path of ["test/fixtures/server.key", "defaults.env", "deploy/certificate.pem"])
    expect.soft(getRule(path), path).toBeUndefined();
  for (const path of ["test/fixtures/real.key", "deploy/server.key", "secrets.yaml"])
    expect.soft(getRule(path), path).toBeDefined();
});
