import { expect, test } from "vitest";
import { driveRunner } from "../../../test/support/runner-driver.ts";
import { createScratchProject } from "../../../test/support/project.ts";

const TESTS = `import pytest, tempfile

class TestCart:
    @pytest.mark.parametrize("n", [1, 2])
    def test_total(self, n):
        assert n == 1

def test_reads():
    open(tempfile.mkdtemp() + "/missing")

def test_lacks(fixture):
    pass

def test_documented():
    """
    >>> 1 + 1
    3
    """

@pytest.mark.xfail
def test_known():
    assert False

@pytest.mark.xfail
def test_lucky():
    pass

@pytest.mark.slow
def test_slow():
    pass
`;

test("outcomes list their tests, are partial after a syntax error, and keep their messages when lines move", async () => {
  const scratch = await createScratchProject(
    {
      "pytest.ini": "[pytest]\naddopts = -x --doctest-modules -m 'not slow'\n",
      "conftest.py": 'collect_ignore = ["test_ignored.py"]\n',
      "test_a.py": TESTS,
      "test_broken.py": "def test_a():\n",
      "test_off.py": "import pytest\npytestmark = pytest.mark.skip\ndef test_a():\n    pass\n",
      "test_ignored.py": "def test_a():\n    pass\n",
    },
    { toolchain: null, git: false },
  );
  scratch.env.TMPDIR = scratch.base;
  const run = ["test_a.py", "test_broken.py", "test_off.py", "test_ignored.py", "test_gone.py"];
  const write = { "test_a.py": `\n\n${TESTS}`, "test_broken.py": "\n\ndef test_a():\n" };
  const [first, moved] = await driveRunner(scratch, "pytest", [{ run }, { write, run }]);
  const failed = ["test_a.test_documented", "TestCart::test_total[2]", "test_reads", "test_lacks"];
  expect(first).toMatchObject([
    {
      findings: failed.map((test) => ({ test })),
      tests: { skipped: ["test_known", "test_lucky", "test_slow"] },
    },
    { partial: true, findings: [{ syntax: true }] },
    { checked: 0, tests: { ran: [], skipped: ["test_a"] } },
    { skipped: expect.any(String) },
    { skipped: expect.any(String) },
  ]);
  expect(first[0].tests.ran.sort()).toEqual([...failed, "TestCart::test_total[1]", "test_documented"].sort());
  expect(first[0].findings[0]).toMatchObject({
    line: 16,
    message: expect.stringMatching(/Expected:\s+3\s+Got:\s+2/),
  });
  const listMessages = (outcomes) =>
    outcomes.flatMap(({ findings }) => findings.map(({ message }) => message));
  expect(listMessages(moved)).toEqual(listMessages(first));
});
