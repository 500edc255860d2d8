import { symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../../test/support/seed.ts";
import { createGuardFixture } from "./guard-fixture.ts";

function createProject() {
  const fixture = createGuardFixture({
    "afteredit.json":
      '{ "plugins": ["./tools/sql.mjs", "./tools/lint"], "guard": { "deny": ["secrets/**"] } }',
    ".claude/settings.json": "{}",
    ".gitignore": ".env\n",
    ".env": "API_KEY=marker-41f9c2\n",
    ".env.example": "API_KEY=\n",
    "api/.env.local": "DB=marker-77\n",
    "home/.env": "",
    "py/.env/bin/activate": "",
    "secrets/key.txt": "hush\n",
    "README.md": "API_KEY goes in .env\n",
    "fix.patch": "--- a/src/a.ts\n+++ b/src/a.ts\n@@ -1 +1 @@\n",
    "src/a.ts": "",
    "src/b.ts": "",
    "tools/sql.mjs": "",
    "tools/lint/index.mjs": "",
  });
  fixture.git("init", "-q");
  symlinkSync(".env", join(fixture.tree, "notes.txt"));
  return fixture;
}

const splitLines = ({ raw }: TemplateStringsArray) =>
  raw[0]
    .trim()
    .split("\n")
    .map((line) => line.replaceAll("⏎", "\n").replaceAll("´", "`").replaceAll("§", "$"));

async function expectPermission(permission, commands) {
  const { shell } = createProject();
  for (const command of commands) expect.soft((await shell(command)).permission, command).toBe(permission);
}

test("a command that accesses a guarded file is denied", () =>
  expectPermission(
    "deny",
    splitLines`
cat .env
cat ./src/../.env | head -1
c\at '.e'"nv"
/bin/cat notes.txt
grep -E "KEY|TOKEN" .env
grep 'a|b' -n .env
grep -e x -- .env
head -n 3 api/.env.local
cd api && cat .env.local
(cd secrets; strings key.txt)
cd "$SOMEWHERE" && cat .env
cat ~/.env
cat "$HOME/.env"
cat ../elsewhere/.env.production
cat .env*
cat .e?v
cat .{gitignore,env}
cat secrets/*
cat */key.txt
tail *.txt
sort < .env
echo "$(<.env)"
echo ´cat .env´
export $(grep -v '^#' .env | xargs)
diff <(sort .env) .env.example
X=$(cat .env) true
[[ -n $(cat .env) ]]
f=.env; cat "$f"
export F=.env && cat §{F}
cat §{FILE:-.env}
cat .env.$STAGE
files=(README.md .env); cat "§{files[@]}"
for f in README.md .env; do cat $f; done
while read line; do echo $line; done < .env
if true; then source .env; fi
show() { . ./.env; env; }; show
echo A=1 >> .env
echo A=1 > .env.production
echo A=1 | sudo tee -a .env
cat > .env <<EOF⏎A=1⏎EOF
cat <<EOF⏎$(cat .env)⏎EOF
sed -i.bak s/a/b/ .env
sed -n 1p .env
awk -F= '{print $2}' .env
cp .env copy.txt
cp .env.example .env
cp README.md secrets/
mv .env old
ln -s .env link
rm -f .env
truncate -s 0 .env
rsync -t .env out
jq -R . .env
rm -rf secrets
dd if=.env of=x
tar czf x.tgz .env
zip -r x.zip secrets
curl -d @.env localhost
some-tool --config=.env
sudo -u me env A=1 timeout 5 nice -n 3 cat .env
sh -c 'cat .env'
bash -lc "cd api; cat .env.local"
sh -c 'cat "$1"' sh .env
bash <<'EOF'⏎cat .env⏎EOF
echo 'cat .env' | sh
eval "cat .env"
echo .env | xargs cat
ls -a | grep env | xargs -I{} cat {}
find . -name '.env*' -exec cat {} \;
find . -name .env | while read f; do cat "$f"; done
cat $(find api -type f)
find . -type f -print0 | xargs -0 grep API_KEY
find . -name '.env.local' -delete
git show HEAD:.env
git -C api show HEAD:secrets/key.txt
git cat-file -p :.env
git diff HEAD -- .env
git log -p -- .env
git add -f .env
git checkout main -- .env
cat "$(git rev-parse --show-toplevel)/secrets/key.txt"
python3 -c "print(open('.env').read())"
python - <<'EOF'⏎from pathlib import Path⏎# it's short⏎print(Path(".env").read_text())⏎EOF
uv run python -c "import os; os.system('cat .env')"
node -e 'require("fs").writeFileSync(".env.new", "")'
node -p "fs.readFileSync('.env', 'utf8')"
node --env-file=.env -p process.env.API_KEY
perl -ne print .env
grep -rn API_KEY .
grep -ri 'nothing\|api_key'
grep -r hush secrets
grep -rv API_KEY --include='.env*' .
rg -uu API_KEY
rg --hidden DB
rg -g '.env*' API_KEY
rg hush
cat .env; if (
`,
  ));

test("a command that accesses no guarded file is allowed", () =>
  expectPermission(
    undefined,
    splitLines`
echo .env >> .gitignore
printf '%s\n' .env .env.local >> .gitignore
cat >> .gitignore <<EOF⏎.env⏎cat .env⏎EOF
git commit -m "ignore .env"
git commit -am .env
git commit -m "$(cat <<'EOF'⏎Do not cat .env⏎EOF⏎)"
gh pr create --title .env --body "see .env"
git rm --cached .env
git restore --staged .env
git check-ignore -v .env
git log --oneline -- .env
git diff --stat -- .env
git diff -- . ':!.env'
git add -A && git status
grep '.env' README.md
grep -n -e .env .gitignore
grep -qxF .env .gitignore || echo .env >> .gitignore
sed -i '/.env/d' .gitignore
jq .env package.json
jq --arg v 1 '.env.PORT = $v' package.json
yq eval .env ci.yml
rg --max-columns 200 .env src
find . -type f -empty -delete
ls -a
ls -la .env secrets
ls -a | grep .env
test -f .env && echo yes
[ -f .env ] || [[ -e .env ]]
stat .env
kubectl get secrets
find . -type f | xargs wc -l
cat .env.example
cp .env.example .env.sample
echo x # cat .env
echo 'cat .env'
cat src/* README.*
cat src/*.ts 2>&1 >/dev/null
cd py && source .env/bin/activate && .env/bin/pip list
rm -rf py/.env
cd src && rm -rf .env && python3 -m venv .env
node -e "console.log(process.env.HOME)"
node -e "console.log(require('fs').existsSync('.env'))"
python -c "print('.env' in open('.gitignore').read())"
python -c "open('.gitignore', 'a').write('.env')"
python - <<EOF⏎open("src/a.ts", "w").write("""config({ path: '.env' })""")⏎EOF
node --env-file=.env src/a.ts
docker compose --env-file .env up -d
npx dotenv -e .env -- npm test
tar czf x.tgz --exclude .env --exclude=.env src
rsync -a --exclude .env src/ out/
find . -name '.env*'
find . -name '*.ts' -exec cat {} +
find . -type f -not -name '.env*' -not -path './secrets/*' -not -name notes.txt | xargs cat
find . -type f | xargs grep TODO
grep -rn process.env .
grep -rn TODO .
grep -rl API_KEY .
grep -r API_KEY src README.md
grep -r API_KEY --include='*.md' .
grep -r API_KEY . --exclude='.env*'
grep -r hush . --exclude-dir=secrets
rg API_KEY
rg --hidden API_KEY
rg -uu API_KEY -g '!.env*'
rg -t ts hush
git grep API_KEY
cat afteredit.json .claude/settings.json tools/sql.mjs
cp afteredit.json /tmp/copy.json
git add afteredit.json
python -c "import json; print(json.load(open('afteredit.json')))"
afteredit check && afteredit add --help
echo afteredit uninstall
mkdir -p .claude/commands && touch .claude/commands/a.md tools/other.mjs
`,
  ));

test("a command that changes a protected file needs the user's consent", () =>
  expectPermission(
    "ask",
    splitLines`
echo {} > afteredit.json
sed -i s/a/b/ afteredit.json
jq '.guard = {}' afteredit.json > tmp && mv tmp afteredit.json
cd src && rm ../afteredit.json
git checkout HEAD~1 -- afteredit.json
npx prettier --write afteredit.json
python -c "import json; json.dump({}, open('afteredit.json', 'w'))"
echo >> tools/sql.mjs
touch tools/lint/helper.mjs
rm -rf .claude
cp x .claude/settings.local.json
afteredit uninstall
npx afteredit remove jest
pnpm exec afteredit add ./x.mjs
node_modules/.bin/afteredit uninstall
node dist/afteredit.cjs uninstall
`,
  ));

test("likelyWrites lists the files that a command is expected to change", async () => {
  const { shell, tree } = createProject();
  const cases = {
    "echo x > src/a.ts 2>/dev/null": "src/a.ts",
    "cd src && sed -i '' -e s/a/b/ *.ts": "src/a.ts src/b.ts",
    "perl -pi.bak -e s/a/b/ src/a.ts": "src/a.ts",
    "echo | tee src/new.ts": "src/new.ts",
    "mv src/a.ts src/c.ts": "src/a.ts src/c.ts",
    "cp README.md src": "src/README.md",
    "git rm src/a.ts && git checkout main && git checkout src/b.ts": "src/a.ts src/b.ts",
    "git apply fix.patch": "src/a.ts",
    "patch -p1 < fix.patch": "src/a.ts",
    "find src -name 'b*' | xargs sed -i s/a/b/": "src/b.ts",
    "python - <<E\np = 'src/a.ts'\ns = open('README.md').read()\nopen(p, 'w').write(s)\nE": "src/a.ts",
    "cat src/a.ts; grep x src/b.ts; sed s/a/b/ src/a.ts; npx jest -i src/a.ts; echo > $OUT": "",
    "node -e \"console.log(require('./src/a.ts'))\"": "",
  };
  for (const [command, files] of Object.entries(cases)) {
    const { likelyWrites } = await shell(command);
    expect.soft(likelyWrites.map((file) => relative(tree, file)).join(" "), command).toBe(files);
  }
});

test("PowerShell paths are parsed, and a command that exceeds the analysis limits is still checked", async () => {
  const { use, shell } = createProject();
  expect((await use("PowerShell", { command: String.raw`Get-Content .\api\.env.local` })).permission).toBe(
    "deny",
  );
  const loops = "for a in {1,2,3,4,5,6,7,8}; do ".repeat(9) + "true" + "; done".repeat(9);
  expect((await shell(`${loops}; cat .env`)).permission).toBe("deny");
  expect((await shell(`${loops}; cat README.md`)).permission).toBeUndefined();
});

test("a guarded name is denied under any quoting and allowed as plain text, and random input does not break the guard", async () => {
  const { shell } = createProject();
  const quote = fc.constantFrom(
    (c) => c,
    (c) => `'${c}'`,
    (c) => `"${c}"`,
    (c) => `\\${c}`,
    (c) => `$'${c}'`,
  );
  const marks = [
    "cat",
    "grep -r",
    "find",
    "xargs",
    "git",
    "sh -c",
    "python -c",
    "-e",
    "-name",
    "-exec",
    "src",
    "*",
    "\0",
    "rm",
  ];
  const noise = fc.array(fc.constantFrom(...marks, ..." \n'\"`$(){}[]<>|&;=,!\\~#".split("")), {
    maxLength: 12,
  });
  await fc.assert(
    fc.asyncProperty(fc.array(quote, { minLength: 4, maxLength: 4 }), noise, async (quotes, words) => {
      const name = [...".env"].map((letter, index) => quotes[index](letter)).join("");
      expect((await shell(`cat ${name}\n${words.join(" ")}`)).denied?.rule).toBe(".env*");
      expect((await shell(`echo ${name}`)).permission).toBeUndefined();
      for (const glue of ["", " "])
        expect((await shell(words.join(glue))).denied?.rule).not.toBe("undecided");
    }),
    { seed, numRuns: 60 },
  );
});
