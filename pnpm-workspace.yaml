packages:
  - packages/*
  - plugins/*
  - apps/*
  - test
  - test/toolchains/*

# The toolchains hold different majors of the same tools, and each must see only its own.
resolvePeersFromWorkspaceRoot: false
dedupePeerDependents: false

# No dependency needs an install script, and the root's own `prepare` would call pnpm again.
ignoreScripts: true

# The Agent SDK's own copy of Claude Code. Its tests use the one that test/ installs.
ignoredOptionalDependencies:
  - "@anthropic-ai/claude-agent-sdk-*"
  # Gemini CLI's native add-ons, for a key chain and a terminal. Its test uses neither.
  - "@github/keytar"
  - "@lydell/node-pty*"
  - node-pty
  # pdf.js wants it only to draw in Node.
  - "@napi-rs/canvas"

# The SDK has these bundled, and asks for them only for types that the tests do not use.
overrides:
  "@anthropic-ai/claude-agent-sdk>@anthropic-ai/sdk": "-"
  "@anthropic-ai/claude-agent-sdk>@modelcontextprotocol/sdk": "-"
