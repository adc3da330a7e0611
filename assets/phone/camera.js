// Taking photos of cards for the laptop's editor.

const POLL_MS = 1000;
const LONGEST_SIDE = 2000;
const headers = { "X-Link": location.hash.slice(1, 100) };
const [title, button, input, note] = ["h2", "button", "input", ".note"].map((each) => document.querySelector(each));
let words = {};

async function follow() {
  try {
    words = await (await fetch("/subject", { headers })).json();
    document.documentElement.lang = words.language;
    title.textContent = words.title;
    button.textContent = words.take;
  } catch {
    words.ready = false;
    title.textContent = words.gone ?? "…";
  }
  button.disabled = !words.ready;
  setTimeout(follow, POLL_MS);
}

/** Painting it afresh turns it upright, and leaves its place and time behind on the phone. */
async function scaledDown(file) {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  canvas.getContext("2d").drawImage(picture, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.9));
}

button.onclick = () => input.click();
input.onchange = async () => {
  try {
    const { ok } = await fetch("/photo", { method: "POST", headers, body: await scaledDown(input.files[0]) });
    note.textContent = ok ? words.sent : words.failed;
  } catch {
    note.textContent = words.failed;
  }
  input.value = "";
};
follow();
