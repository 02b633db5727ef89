"""The operator's contact, which every request carries.

Wikimedia's servers read only a few forms of it. With any other, its API allows 10 requests a minute, not 200.
"""

import re
from urllib.parse import quote, urlsplit

from crawler.state.addresses import is_wikimedia
from db.errors import UsageError

CONTACT_FORMS = "your own e-mail address, web page (https://…) or User:Name"
MAX_CONTACT_LENGTH = 200

_REACHABLE = re.compile(r"\S@\S+\.\w|https?://\S+\.\w|User: ?\S", re.IGNORECASE)
_PLACEHOLDER = re.compile(r"[@/.]example\.(?:com|org|net)\b", re.IGNORECASE)
_USER = re.compile(r"[(\[]*User: ?([^@;/\[\]]+?)\]*", re.IGNORECASE)
_PLAIN_NAME = r"[\w ().-]+"
_RECOGNISED = re.compile(
    r"(?<![\w.+-])[\w.+-]{1,64}@(?=[\d_-]*[A-Za-z])[\w-]+\.[A-Za-z]{2}|https?://[\w/.%-]"
    rf"|\(\w+:[\w-]+; [Uu]ser:{_PLAIN_NAME}\)|\[\[[Uu]ser:{_PLAIN_NAME}\]\]",
    re.ASCII,
)


def is_reachable(contact: str) -> bool:
    """Whether it has one of CONTACT_FORMS."""
    return _REACHABLE.search(contact) is not None


def is_recognised(contact: str) -> bool:
    """Whether Wikimedia's servers find a contact in what is sent for it."""
    return _RECOGNISED.search(f"({as_sent(contact, 'https://en.wikipedia.org')})") is not None


def as_sent(contact: str, site: str) -> str:
    """A bare `User:Name` is no contact to Wikimedia, so it becomes a link, or else its page's address."""
    if not (user := _USER.fullmatch(contact)):
        return contact
    name = user[1].removesuffix(")") if contact.startswith("(") else user[1]
    if re.fullmatch(_PLAIN_NAME, name, re.ASCII):
        return f"[[User:{name}]]"
    return f"{site}/wiki/{quote('User:' + name.replace(' ', '_'))}"


def contact_for(address: str, contact: str) -> str | None:
    """What goes with a single download: a wiki's page gets the contact, and no other address needs it."""
    parts = urlsplit(address)
    if not (is_wikimedia(address) or (contact and parts.path.startswith("/wiki/"))):
        return None
    check_contact(contact, address)
    return as_sent(contact, f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}")


def check_contact(contact: str, site: str) -> None:
    if not contact:
        raise UsageError(
            f"Wikipedia requires a way to reach whoever fetches its pages: {CONTACT_FORMS}. "
            "Give it as --contact, or set LISTPLAY_CONTACT."
        )
    if not contact.isprintable() or len(contact) > MAX_CONTACT_LENGTH:
        raise UsageError(f"The contact must be one line of at most {MAX_CONTACT_LENGTH} characters.")
    if is_wikimedia(site) and (not is_reachable(contact) or _PLACEHOLDER.search(contact)):
        raise UsageError(
            f"Wikimedia could not reach you at {contact!r}, and needs {CONTACT_FORMS}. Give one as --contact."
        )
