// The options of pytest and of its common plugins. An option that is not listed is forwarded.

/** `optional` takes the next word unless that starts with a dash, as argparse's `nargs="?"` does. */
export type Arity = "none" | "required" | "optional";

export interface OptionSpec {
  action: "forward" | "omit" | "reject";
  arity: Arity;
}

/** They rewrite snapshots or other expected results. */
export const UPDATE_FLAGS = "--snapshot-update --force-regen --regen-all --store-durations";

const OPTION_NAMES: Record<OptionSpec["action"], Partial<Record<Arity, string>>> = {
  // Listed so that the next word is known to be a value, or a path.
  forward: {
    none: `-s --strict --strict-config --strict-markers --runxfail --noconftest --keep-duplicates --collect-in-virtualenv
      --continue-on-collection-errors --disable-plugin-autoload --doctest-modules --doctest-ignore-import-errors
      --doctest-continue-on-failure --reuse-db --create-db --nomigrations --no-migrations --migrations
      --fail-on-template-vars --disable-socket --allow-unix-socket --benchmark-skip --benchmark-disable --forked`,
    required: `-k -m -c -o -p -W --config-file --override-ini --pythonwarnings --deselect --ignore --ignore-glob --rootdir
      --confcutdir --import-mode --assert --capture --doctest-glob --log-level --log-cli-level --log-disable
      --log-format --log-date-format --ds --dc --liveserver --timeout --reruns --reruns-delay --asyncio-mode
      --hypothesis-profile --hypothesis-seed`,
  },
  // They shape output, reports, coverage, the cache or the worker count, end the run early, or wait for input.
  omit: {
    none: `-v -q -l -x -f --verbose --quiet --showlocals --no-showlocals --no-header --no-summary --full-trace
      --no-fold-skipped --force-short-summary --xfail-tb --disable-warnings --disable-pytest-warnings --setup-show
      --exitfirst --lf --last-failed --ff --failed-first --nf --new-first --sw --stepwise --sw-skip --stepwise-skip
      --sw-reset --stepwise-reset --cache-clear --testmon --pdb --trace --looponfail --cov-branch --cov-append
      --cov-reset --no-cov --no-cov-on-fail --self-contained-html --json-report --clean-alluredir --instafail
      --force-sugar --benchmark-autosave ${UPDATE_FLAGS}`,
    required: `-r -n --report-chars --verbosity --tb --color --code-highlight --show-capture --durations --durations-min
      --maxfail --lfnf --last-failed-no-failures --pdbcls --pastebin --basetemp --doctest-report --junitxml --junit-xml
      --junitprefix --junit-prefix --log-file --log-file-mode --log-file-level --log-file-format --log-file-date-format
      --log-cli-format --log-cli-date-format --numprocesses --maxprocesses --dist --max-worker-restart --cov-report
      --cov-config --cov-context --cov-fail-under --cov-precision --html --json-report-file --report-log --alluredir
      --benchmark-save --benchmark-json --cucumberjson --cucumber-json`,
    optional: "--cov --debug",
  },
  // They run no tests, depend on the complete suite, or make tests of files that selection does not know.
  reject: {
    none: `-h -V --help --version --co --collect-only --collectonly --markers --fixtures --funcargs --fixtures-per-test
      --setup-only --setup-plan --cache-show --pyargs --max-warnings --tx --splits --group --shard-id --num-shards
      --test-group --test-group-count --picked --black --flake8 --flakes --isort --mypy --pycodestyle --pydocstyle
      --pylint --ruff --ruff-format --nbmake --nbval --nbval-lax --doctest-plus --doctest-rst --xdoctest
      --markdown-docs`,
  },
};

export const OPTIONS: ReadonlyMap<string, OptionSpec> = new Map(
  Object.entries(OPTION_NAMES).flatMap(([action, namesByArity]) =>
    Object.entries(namesByArity).flatMap(([arity, names]) =>
      names.split(/\s+/).map((name) => [name, { action, arity } as OptionSpec] as const),
    ),
  ),
);
