"""House rules as text, by name, so that one can be added or dropped with no new version."""

from speedbox.catalog.settings import CHOICES, Settings, applies


def spell(settings: Settings) -> bytes:
    """Those that are not at their default. The handicap belongs to a pair, and is left out."""
    names = [name for name in settings.unusual() if name != "handicap"]
    return b",".join([name.encode() + b"=" + _spelt(getattr(settings, name)) for name in names])


def _spelt(value: "str | int") -> bytes:
    if isinstance(value, bool):  # making a str is far slower
        return b"true" if value else b"false"
    return value.encode() if isinstance(value, str) else b"%d" % value


def read(text: bytes, game: str) -> Settings:
    """What is unknown is left out. If the rest cannot be played, the usual rules apply."""
    values: dict[str, object] = {"game": game}
    written = {name: word for name, _, word in [each.partition(b"=") for each in text.split(b",")]}
    for name, choices in CHOICES[1:] if text else ():
        word = written.get(name.encode())
        for choice in choices if word and applies(name, game) else ():
            if word == _spelt(choice):
                values[name] = choice
                break
    settings = Settings(**values)
    return Settings(game=game) if len(values) > 1 and settings.problem() else settings
