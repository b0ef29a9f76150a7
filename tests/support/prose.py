"""Made-up text, tables and pictures, the same on every run."""

import io
from random import Random

from PIL import Image

_SYLLABLES = ["ba", "lor", "min", "tes", "ur", "ka", "ven", "dol", "si", "quar", "e", "thon"]


def word(random):
    return "".join(random.choices(_SYLLABLES, k=random.randint(1, 4)))


def sentence(random, count=None):
    return " ".join(word(random) for _ in range(count or random.randint(4, 18))).capitalize() + "."


def prose(paragraphs, seed=0):
    random = Random(seed)
    texts = (" ".join(sentence(random) for _ in range(4)) for _ in range(paragraphs))
    return "\n\n".join(texts) + "\n\n"


def table(head, rows):
    lines = [head, ["---"] * len(head), *rows]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines) + "\n"


def picture(width, height, kind="PNG"):
    saved = io.BytesIO()
    Image.linear_gradient("L").resize((width, height)).save(saved, kind)
    return saved.getvalue()


def mixed_book(seed):
    """Chapters of prose, lists, tall boxes, pictures, and tables long and wide, in any order."""
    random = Random(seed)

    def text(most):
        return " ".join(sentence(random) for _ in range(random.randint(1, most)))

    def any_table():
        columns, most_words = random.choice([(1, 1), (1, 20), (3, 2), (4, 9), (9, 1), (19, 1)])
        rows = random.choice([2, 6, 12, 20, 45] if columns < 9 else [3, 8])
        cell = lambda: sentence(random, random.randint(1, most_words))  # noqa: E731
        head = [f"d{rows}", *(word(random) for _ in range(columns))]
        return table(head, [[n, *(cell() for _ in range(columns))] for n in range(1, rows + 1)])

    def box():
        kind = random.choice(["note", "gm", "read-aloud", "warning"])
        return f"> [!{kind}]\n" + ">\n".join(
            f"> {text(5)}\n" for _ in range(random.choice([1, 3, 14]))
        )

    makers = [
        lambda: text(5),
        lambda: text(30),
        lambda: f"{'#' * random.randint(2, 4)} {sentence(random, 3)[:-1]}\n\n{text(3)}",
        lambda: f"## {sentence(random, 2)[:-1]}\n\n{any_table()}",
        lambda: "".join(f"1. {text(8)}\n   - {text(1)}\n" for _ in range(random.randint(2, 9))),
        lambda: f"{word(random)}\n: {text(9)}",
        lambda: f"See [[chapter-{random.randint(1, 3)}]].^[{text(2)}]",
        lambda: f"![A picture]({random.choice(['tall', 'broad', 'small'])}.png)",
        any_table,
        box,
    ]
    files = {
        "tall.png": picture(500, 1500),
        "broad.png": picture(1800, 700),
        "small.png": picture(90, 60),
    }
    for number in (1, 2, 3):
        blocks = (random.choice(makers)() for _ in range(random.randint(3, 16)))
        files[f"chapter-{number}.md"] = f"# {sentence(random, 2)[:-1]}\n\n" + "\n\n".join(blocks)
    return files
