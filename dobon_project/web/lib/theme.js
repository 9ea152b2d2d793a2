// The light or dark theme: the system's, until the visitor chooses one.

export function toggleTheme() {
  const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  localStorage.setItem(
    "theme",
    (localStorage.getItem("theme") ?? systemTheme) === "dark" ? "light" : "dark",
  );
  applyTheme();
}

export function applyTheme() {
  document.documentElement.style.colorScheme = localStorage.getItem("theme") ?? "";
}
