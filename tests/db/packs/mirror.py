"""Small packs of our own, with a catalogue for them."""

import hashlib
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer

PACKS = {
    "fill": (
        "cakepan;50\nzoltanfarkas;50\nrichbreadpudding;40\nacorn;50\nxqzzyv;20\n",
        "fame = [[40, 35], [50, 50]]\nunspaced = true",
    ),
    "notes": (
        "Glimmo;50;Shampoo brand\nQuillby;50;Edna Quillby, Irish singer (born 1950)\n"
        "pork barrel;60;A rich source of votes\nBartok Bela Park;50\n",
        "fame = [[20, 16], [60, 44]]",
    ),
    "people": ("Zoltan Farkas\t100\nOtto Nyberg\t80\n", 'fame = [[80, 24], [100, 70]]\nholds = "person"'),
}


def make_mirror(folder, packs=PACKS):
    """Write the files and their catalogue, and return the environment that uses them."""
    folder.mkdir(exist_ok=True)
    tables = []
    for name, (text, keys) in packs.items():
        (folder / f"{name}.txt").write_bytes(content := text.encode())
        tables.append(
            f'[{name}]\nabout = "Invented"\nurl = "file:///nowhere/{name}.txt"\nsize = {len(content)}\n'
            f'sha256 = "{hashlib.sha256(content).hexdigest()}"\nentries = {len(text.splitlines())}\n'
            f'licence = "CC0"\ncredit = "The tests"\n{keys}\n'
        )
    (folder / "catalogue.toml").write_text("\n".join(tables))
    return {"LISTPLAY_CATALOGUE": str(folder / "catalogue.toml"), "LISTPLAY_PACKS": str(folder)}


@contextmanager
def serving(files, missing_bytes=None):
    """Serve contents by path on loopback. A path in `missing_bytes` promises that many more than it sends."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            content = files.get(self.path, b"")
            self.send_response(200 if self.path in files else 404)
            self.send_header("Content-Length", len(content) + (missing_bytes or {}).get(self.path, 0))
            self.end_headers()
            with suppress(ConnectionError):
                self.wfile.write(content)

        def do_HEAD(self):
            self.send_error(404)

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
