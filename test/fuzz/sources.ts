// Source samples that contain as many constructs of each syntax as possible.
const raw = String.raw;

export const JAVASCRIPT = `import a, { type B, c as d } from "./a.js"; // it's here
import /* x */ "./b";
const { e } = require('./e'), f = await import(\`./f/\${name}.js\`);
vi.mock<typeof a>("./g" + name);
export default async function* h(i: number) { return import.meta.glob(["./j/*.ts"]); }
export { d as k }; export class L { public static m?: string; n(o) { return d.p; } }
`;

export const PYTHON = `# -*- coding: latin-1 -*-
"""Prices.

>>> from billing import tax
... import os
"""
import os.path as p, sys; from . import (a,
    b as c)
from ..d.e import \\
    f
g = importlib.import_module('h'), open("i.csv"), exec(j.read()), '''k\\''''
`;

export const CSHARP = raw`global using System;
[assembly: A("b")]
namespace C.D { /* e */ // f
#if G
  public abstract record H<T>(int I) : J.K<T>, L where T : class {
    [Fact, M(1)] public void N() { var o = $"{p:#,##0} {(q ? "r" : @"s""")}" + """t""" + '\''; }
    static int U(this string v) => w[0];
    extension(int x) { int Y => 1; }
    class Z { }
  }
}
`;

export const GO = `//go:build linux
/* a */ package b

import (
\t"os/exec" // c
)

//go:embed d.txt
var e = \`f\`
`;

export const GO_MOD = `module "a.test/b"\n\nuse (\n\t./c // d\n)\nreplace e v1.0.0 => "../f"\n`;

export const TEX = raw`% !TEX root = a.tex
% !TeX TS-program = xelatex
\documentclass[b]{c} \usepackage [d] {e, f}
\begin{document} \input g \subimport*{h}{i} 50\% \verb|{| \url{j%20k}
\begin{verbatim} \include{l} \end{verbatim}
\includegraphics[m]{\n} % o
\end {document}
`;

export const PATCH = `*** Begin Patch
*** Add File: a.txt
+b
*** Update File: c.txt
*** Move to: d.txt
@@ e
 f
-g
+h
*** End of File
*** Delete File: i.txt
*** End Patch
`;

export const COMMANDS = [
  raw`cd a && B=c; for d in e {f,g}; do sudo cat "$d" $(echo h) > i 2>&1; done | xargs -I{} sh -c 'rm -rf {}'`,
  raw`git -C a diff HEAD:b -- c; grep -rnE --include='*.d' 'e|f' g; find h -name '*.i' -exec cp {} j \;; sed -i.k 's/l/m/w n' o`,
  `python3 - <<'EOF'\n# a\nopen("b", "w").write('''c''')\nEOF\nnode -e 'require("fs").readFileSync("d")'; perl -pi.e -e "s/f/g/" h`,
  `apply_patch <<'EOF'\n${PATCH}EOF\npatch -p1 <<EOF\n--- a/b\n+++ b/c\nEOF\ncurl -F d=@e; tar czf f g; rg -g '!h' i; awk '{print > "j"}' k`,
];

export const CSPROJ = raw`<Project Sdk="A.Sdk/1.0;B">
  <Import Project="$([MSBuild]::GetPathOfFileAbove('h.props'))" />
  <PropertyGroup><TargetFrameworks>net8.0;net8.0-windows</TargetFrameworks></PropertyGroup>
  <ItemGroup>
    <Compile Include="..\c\*.cs;$(Other)\**\i?.cs" /><Compile Remove="b.cs" />
    <None Update="$(MSBuildThisFileDirectory)e/**/[f].json" /><Using Include="J.K" Static="true" />
    <ProjectReference Include="../g/g.csproj" />
  </ItemGroup>
</Project>`;

export const ENV = `# a\nexport B_KEY="c\\"d\ne1234567"\nF: 'g12345678'\nH=postgres://i:j1234@k/l # m\n`;

export const CONFIG = `{
  // a
  "plugins": ["prettier"], /* b */ "budget": 10, "ignore": ["c/**"],
  "map": [{ "files": ["d"], "check": "e", "targets": ["f"] }],
  "guard": { "deny": ["g/**"], "allow": [".env.test"] },
  "rules": [{ "on": "PostToolUse", "matcher": "Edit|Write", "run": "h '{{file}}' \\"$(i {{tool}})\\"" }],
}
`;

export const SYNCTEX = "Input:1:/p/a.tex\nMagnification:1000\nUnit:1\n{1\n(1,2:3,4:5,6,7\ng1,2:3,=\n)\n}1\n";
