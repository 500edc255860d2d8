// Programs that are given a private key or a credential file in order to use it, and do not print it.
import { passArguments } from "./file-commands.ts";
import { parseOptions } from "./options.ts";
import { createHandlerEntries } from "./shell.ts";

export const keyCommands = createHandlerEntries({
  "ssh-add ssh-copy-id": () => undefined,
  "ssh sftp mosh": ({ name, args, shell }) =>
    passArguments({ name, args: parseOptions(args, "i o F p P l J L R D", true).operands, shell }),
  "ssh-keygen": (call) =>
    parseOptions(call.args, "f t b C N P E").hasOption("y l F") ? undefined : passArguments(call),
  openssl: ({ name, args, shell }) => {
    const hasOption = (option: string): boolean => args.includes(option);
    const printsOnlyPublicData =
      /^(x509|req|verify)$/.test(args[0] ?? "") ||
      (/^(rsa|ec|pkey)$/.test(args[0] ?? "") &&
        (hasOption("-pubout") || hasOption("-noout")) &&
        !hasOption("-text"));
    const isUsedKey = (index: number): boolean =>
      args[index - 1] === "-sign" || (printsOnlyPublicData && args[index - 1] === "-in");
    return passArguments({ name, args: args.filter((_, index) => !isUsedKey(index)), shell });
  },
});
