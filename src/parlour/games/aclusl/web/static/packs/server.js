// Asking the server. A refusal is thrown as an Error whose message can be shown as it is.

import { urlOf, visit } from "../../shell/page.js";

const UNREACHED = "The parlour did not answer. Check that it is running.";
const UNEXPLAINED = "The parlour could not do that. Reload the page, and try again.";

export async function ask(path, body) {
  const request = body === undefined ? {} : { method: "POST", body };
  const answer = await fetch(urlOf(path), request).catch(() => {
    throw new Error(UNREACHED);
  });
  if (answer.ok) return answer;
  const refusal = await answer.json().catch(() => ({ message: UNEXPLAINED }));
  throw Object.assign(new Error(), refusal);
}

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

// Half of a surrogate pair is no character, and would have the whole request refused.
export function encode(value) {
  const whole = (_, each) => (typeof each === "string" ? each.replace(/\p{Cs}/gu, "\ufffd") : each);
  return JSON.stringify(value, whole);
}

// Resolves to the path of the new draft's editor.
export async function startDraft(body, query = "", id = newId()) {
  await ask(`/packs/drafts/${id}/add?${query}`, body);
  return `/packs/edit?draft=${id}`;
}

export const playLink = (pack) => `/new/aclusl?option-pack=${pack}`;

export async function playDraft(body) {
  const { version, title } = await askJson("/packs/lend", body);
  visit(`${playLink(version)}&${new URLSearchParams({ called: title })}`);
}

export async function askJson(path, body) {
  return (await ask(path, body)).json();
}
