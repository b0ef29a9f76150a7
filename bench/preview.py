"""Times `rulepress serve` from a save to the reloaded page, in a real browser."""

import re
import shutil
import subprocess
import time
from pathlib import Path
from statistics import median

import psutil
from measure import Cost
from playwright.sync_api import sync_playwright


def save_to_reload(
    rulepress: Path, book: Path, chapter: Path, page_name: str, saves: int = 5
) -> Cost:
    command = [rulepress, "serve", book, "--port", "0", "--no-open"]
    server = subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8")
    try:
        address = next(
            found[0] for line in server.stderr if (found := re.search(r"http://[\w.:]+", line))
        )
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(f"{address}/players/{page_name}")
            times = [_one_save(page, chapter, f"Saved{n}") for n in range(saves)]
        return Cost(median(times), psutil.Process(server.pid).memory_info().rss / 1e6)
    finally:
        server.terminate()
        server.wait()


def _one_save(page, chapter: Path, word: str) -> float:
    page.wait_for_timeout(1500)
    started = time.perf_counter()
    with page.expect_navigation(wait_until="domcontentloaded"):
        chapter.write_bytes(chapter.read_bytes() + f"\n\n{word}\n".encode())
    seconds = time.perf_counter() - started
    if word not in page.content():
        raise RuntimeError("The page reloaded without the edit.")
    return seconds
