"""Small packs of our own, with a catalogue for them."""

import hashlib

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
            f'[{name}]\nabout = "Invented"\nurl = "http://127.0.0.1:9/{name}.txt"\nsize = {len(content)}\n'
            f'sha256 = "{hashlib.sha256(content).hexdigest()}"\nentries = {len(text.splitlines())}\n'
            f'licence = "CC0"\ncredit = "The tests"\n{keys}\n'
        )
    (folder / "catalogue.toml").write_text("\n".join(tables))
    return {"LISTPLAY_CATALOGUE": str(folder / "catalogue.toml"), "LISTPLAY_PACKS": str(folder)}
