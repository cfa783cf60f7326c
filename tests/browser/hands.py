"""Using the Hands pages."""

from playwright.sync_api import expect

# The first import of a server may have to wait for its odds.
IMPORT_MS = 120_000


def add(player, files):
    """On the page that adds hands. `files` maps names to text. Gives the collection's address."""
    page = player.page
    expect(page.locator("#upload")).to_be_visible()
    page.get_by_label("Choose files").set_input_files(
        [{"name": n, "mimeType": "text/plain", "buffer": t.encode()} for n, t in files.items()]
    )
    expect(page.locator("#import")).to_contain_text("Added", timeout=IMPORT_MS)
    return page.url.removesuffix("/add")
