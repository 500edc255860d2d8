// The flags of `go test` and `go vet`, by what the runners do with them.

/**
 * `build` flags go to every go command, `go list` included. `command` flags go to `go test` or `go vet` only.
 * `ignored` flags affect only output, coverage, caching or how many failures are reported.
 */
export type FlagRole = "build" | "command" | "ignored" | "unsupported";

export interface FlagDefinition {
  role: FlagRole;
  takesValue: boolean;
}

type FlagEntry = [name: string, definition: FlagDefinition];

/** `names` is separated by white space. A name that ends in `=` takes a value. */
function defineFlags(role: FlagRole, names: string): FlagEntry[] {
  return names.split(/\s+/).map((name) => [name.replace(/=$/, ""), { role, takesValue: name.endsWith("=") }]);
}

const BUILD_FLAGS: FlagEntry[] = [
  ...defineFlags("build", "tags= race msan asan mod= trimpath buildvcs gcflags= asmflags= ldflags= p="),
  ...defineFlags("ignored", "v x a json modcacherw"),
  ...defineFlags(
    "unsupported",
    `C n work buildmode compiler gccgoflags installsuffix linkshared modfile overlay pgo pkgdir toolexec
     debug-actiongraph debug-runtime-trace debug-trace`,
  ),
];

export const TEST_FLAGS: ReadonlyMap<string, FlagDefinition> = new Map([
  ...BUILD_FLAGS,
  ...defineFlags("command", "short run= skip= count= timeout= parallel= cpu= shuffle= benchmem vet="),
  ...defineFlags("ignored", "cover covermode= coverpkg= coverprofile= outputdir= failfast fullpath"),
  ...defineFlags(
    "unsupported",
    `c o i exec list bench benchtime fuzz fuzztime fuzzminimizetime artifacts trace cpuprofile memprofile
     memprofilerate blockprofile blockprofilerate mutexprofile mutexprofilefraction h help`,
  ),
]);

export const VET_FLAGS: ReadonlyMap<string, FlagDefinition> = new Map([
  ...BUILD_FLAGS,
  ...defineFlags("ignored", "all c="),
  ...defineFlags(
    "command",
    `appends asmdecl assign atomic bools buildtag cgocall composites copylocks defers directive errorsas
     framepointer hostport httpresponse ifaceassert loopclosure lostcancel nilfunc printf shift sigchanyzer slog
     stdmethods stdversion stringintconv structtag testinggoroutine tests timeformat unmarshal unreachable
     unsafeptr unusedresult waitgroup composites.whitelist printf.funcs= printfuncs= unusedresult.funcs=
     unusedresult.stringmethods=`,
  ),
]);
