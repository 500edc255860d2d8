// Google's Gemini API.
import { extractText } from "./text.mjs";

export const gemini = {
  path: /:streamGenerateContent/,
  getHistory: (body) => body.contents.filter(({ role }) => role !== "model").map(extractText),

  *createEvents(calls) {
    const parts = calls?.map(([name, args]) => ({ functionCall: { name, args } })) ?? [{ text: "Done." }];
    yield { candidates: [{ content: { role: "model", parts }, finishReason: "STOP" }] };
  },
};
