#!/bin/sh
# Usage: launch.sh EVENT ARGUMENT...
# The plugin is on in every project of its user, and checks run a project's code. So it acts only where there is an
# afteredit.json, and finds that out without starting Node.
[ "$AFTEREDIT" != off ] || exit 0
event=$1
shift
project=${CLAUDE_PROJECT_DIR:-$PWD}

is_submodule() {
  [ -f "$1/.git" ] && read -r link <"$1/.git" && case $link in
    */worktrees/*) false ;;
    */.git/modules/*) true ;;
    *) false ;;
  esac
}

# The git work tree around the project's folder, or else that folder. A repository of dotfiles does not count.
tree=$project
folder=$project
while :; do
  if [ -e "$folder/.git" ] && ! is_submodule "$folder"; then
    # Somebody else may have planted one in a shared folder above.
    # shellcheck disable=SC3067 # Every sh has -O.
    [ -O "$folder/.git" ] && tree=$folder
    break
  fi
  above=${folder%[/\\]*}
  case $above in "$folder" | "$HOME" | "") break ;; esac
  folder=$above
done

if [ ! -f "$tree/afteredit.json" ]; then
  # Otherwise the agent could switch the plugin on, and with it commands of its own choice.
  if [ "$event" = PreToolUse ] && grep -Eiq \
    '"tool_name":"(Write|Edit|Bash|PowerShell|Monitor|mcp__[^"]*)".*"[a-z_]*(path|command|destination)":"([^"\\]|\\.)*afteredit\.json'; then
    printf '%s\n' '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"afteredit: needs the consent of the user\nAn afteredit.json switches the plugin on in this project, and can run commands."}}'
  fi
  exit 0
fi

# The same order as in the hooks of `afteredit init`: two builds would keep replacing each other's server.
for afteredit in "$project/node_modules/.bin/afteredit" "$tree/node_modules/.bin/afteredit" afteredit; do
  command -v "$afteredit" >/dev/null && exec "$afteredit" "$@"
done

# The package and a built clone have the code beside the marketplace's manifest.
carried=$CLAUDE_PLUGIN_ROOT/../../dist/afteredit.cjs
if [ ! -f "$carried" ]; then
  cause='The plugin came without its code, and there is no afteredit command in node_modules or on PATH. Install the package'
elif command -v node >/dev/null; then
  exec node "$carried" "$@"
else
  cause='There is no node on PATH. Install Node 20.19 or newer'
fi
[ "$event" != SessionStart ] || printf '{"systemMessage":"afteredit: edits are not checked. %s."}\n' "$cause"
