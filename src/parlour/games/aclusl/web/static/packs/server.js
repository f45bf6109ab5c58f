// Asking the server. A refusal is thrown as an Error whose message can be shown as it is.

const UNREACHED =
  "The parlour did not answer. Your draft is safe: check it is running, and try again.";
const UNEXPLAINED = "The parlour could not do that. Reload the page, and try again.";

export async function ask(path, body) {
  const request = body === undefined ? {} : { method: "POST", body };
  const answer = await fetch(path, request).catch(() => {
    throw new Error(UNREACHED);
  });
  if (answer.ok) return answer;
  const refusal = await answer.json().catch(() => ({ message: UNEXPLAINED }));
  throw Object.assign(new Error(), refusal);
}

export async function askJson(path, body) {
  return (await ask(path, body)).json();
}
