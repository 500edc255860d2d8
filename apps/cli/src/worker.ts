import { runWorker } from "@afteredit/core/worker";

runWorker(new URL(import.meta.url));
