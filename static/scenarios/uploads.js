// Files dropped anywhere on the page go to its file input.
const form = document.querySelector("form.drop");
const carriesFiles = (event) => form && event.dataTransfer.types.includes("Files");

document.addEventListener("dragover", (event) => {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  form.classList.add("over");
});
document.addEventListener("dragleave", () => form?.classList.remove("over"));
document.addEventListener("drop", (event) => {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  form.classList.remove("over");
  form.querySelector("[type=file]").files = event.dataTransfer.files;
  form.requestSubmit();
});
