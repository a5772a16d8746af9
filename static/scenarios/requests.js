// Posts to the server. Every failure becomes an Error whose message can be shown as it is.
const headers = JSON.parse(document.body.getAttribute("hx-headers:inherited"));

export function formData(fields) {
  if (fields instanceof FormData) return fields;
  const data = new FormData();
  for (const [name, value] of Object.entries(fields)) data.set(name, value);
  return data;
}

export async function post(url, fields) {
  let response;
  try {
    response = await fetch(url, { method: "POST", headers, body: formData(fields) });
  } catch {
    throw new Error("Podium cannot be reached. What you typed is kept: try again when the connection is back.");
  }
  const type = response.headers.get("Content-Type") ?? "";
  if (response.ok) return response.json();
  if (type.startsWith("text/plain")) throw new Error(await response.text());
  if (!type.startsWith("application/json"))
    throw new Error(`The request failed (${response.status}). What you typed is kept.`);
  const { error, state } = await response.json();
  throw Object.assign(new Error(error), { state });
}
