"""Tries the protocol of `ask --model` on a real server, and prints every message but the guide.

    llama-server --model SmolLM2-135M-Instruct.gguf --ctx-size 8192 --predict 200 --port 8080
    python -m tests.benchmarks.real_model DATABASE NAME http://127.0.0.1:8080/v1

So small a model solves nothing. It fails in real ways, and the offline answer must stand each time.
To see later rounds too, hold it to JSON with the server's --json-schema.
"""

import argparse
from unittest.mock import patch

import listplay
from listplay.assistants import conversation
from listplay.assistants.chat import reply_to

WORDINGS = {
    "Name a country. Rearrange its letters to name an animal and the plural of another.": "Mexico",
    "anagram of listen": "silent",
}


def overheard(messages, model):
    print("Sent:", messages[-1]["content"])
    print("Reply:", reply := reply_to(messages, model))
    return reply


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("database", "name", "url"):
        parser.add_argument(name)
    options = parser.parse_args()
    with listplay.open(options.database) as database, patch.object(conversation, "reply_to", overheard):
        for text, wanted in WORDINGS.items():
            result = database.ask(text, model=options.name, model_url=options.url, model_timeout=600)
            print(*result.advice, sep="\n")
            assert any(part.name == wanted for each in result.answers for part in each.parts)


if __name__ == "__main__":
    main()
