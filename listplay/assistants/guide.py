"""What a language model is told of the query language."""

from importlib.resources import files

from db.sets.definitions import definitions


def guide() -> str:
    """reference.md is made from the manual's tables, and a test holds it to them."""
    tactics, reference = (
        files("listplay.assistants").joinpath(name).read_text("utf-8")
        for name in ("guide.md", "reference.md")
    )
    return f"{tactics}\n{reference}\n## The built-in sets\n\n{', '.join(definitions())}\n"
