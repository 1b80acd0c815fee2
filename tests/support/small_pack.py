"""The zip of a pack with one tiny map and a French title."""

import zipfile

CELLS = """<map version="1.10" orientation="orthogonal" width="3" height="1" tilewidth="16" tileheight="16">
<properties><property name="orange.player" value="greedy"/></properties>
<tileset firstgid="1" name="ground" tilewidth="16" tileheight="16" tilecount="1" columns="0"><tile id="0"/></tileset>
<layer name="Ground" width="3" height="1"><data encoding="csv">1,1,1</data></layer>
<objectgroup name="Units">{}</objectgroup></map>""".format(
    "".join(
        f'<object id="{x}" type="Unit" x="{x}" y="8"><properties><property name="team" value="{team}"/>'
        '<property name="unit" value="swordsman"/></properties><point/></object>'
        for x, team in ((8, "blue"), (40, "orange"))
    )
)

FRENCH = """msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8"

msgid "The Gaol"
msgstr "La Geôle"
"""


def gaol(folder):
    with zipfile.ZipFile(path := folder / "gaol.zip", "w") as archive:
        archive.writestr("pack.toml", 'format = 1\ntitle = "The Gaol"\nauthor = "Zoé"\n')
        archive.writestr("cells.tmx", CELLS)
        archive.writestr("translations/fr.po", FRENCH)
    return path
