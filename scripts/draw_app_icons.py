"""Renders the web client's PNG icons from its `icon.svg`, with Chromium."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

WEB = Path(__file__).parents[1] / "dobon_project/web"

# The system cuts these icons to its own shape, and Android may keep only a circle of 80%.
SQUARE = "#ground { rx: 0 }"
INSET = "#picture { transform: scale(0.78); transform-origin: center }"
ICONS = {
    "192.png": (192, ""),
    "512.png": (512, ""),
    "apple-touch.png": (180, SQUARE),
    "maskable.png": (512, SQUARE + INSET),
}

with sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
    for name, (size, style) in ICONS.items():
        page.set_viewport_size({"width": size, "height": size})
        page.set_content(
            f"<style>body {{ margin: 0 }} {style}</style>{(WEB / 'icon.svg').read_text()}"
        )
        page.screenshot(path=WEB / "app-icons" / name, omit_background=True)
