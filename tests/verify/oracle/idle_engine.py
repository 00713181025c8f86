"""An engine that plays nothing: it gives back the board as it was set up, with each card as it is printed."""

ZONES = ("battlefield", "hand", "library", "graveyard", "exile", "command")


class Idle:
    """Its adapter reports none of the optional keys."""

    def play(self, scenario, line):
        players, objects = [], []
        for name, side in scenario["board"].items():
            pool = "".join(kind * count for kind, count in side.get("mana", {}).items())
            players.append({"name": name, "life": side["life"], "poison": side.get("poison"), "pool": pool})
            for zone in ZONES:
                objects += [self.shown(entry, zone, name, line) for entry in side.get(zone, ())]
        ids = {obj["as"] or obj.get("name"): number for number, obj in enumerate(objects) if "name" in obj}
        for number, obj in enumerate(objects):
            host = obj.get("attached_to")
            obj.update(id=number, attached_to=ids.get(host, host))
        return {"players": players, "objects": objects}

    def shown(self, entry, zone, player, line):
        kept = {key: entry.get(key) for key in ("as", "counters", "tapped", "token", "damage")}
        obj = {**kept, "zone": zone, "owner": entry.get("owner", player), "count": entry.get("count", 1)}
        if zone != "battlefield" or "card" not in entry:
            return obj | {"card": entry.get("card")}
        card = line.card(entry["card"])
        obj["card"] = None if entry.get("token") else card["name"]
        face = next((each for each in card["faces"] if each["name"] == entry["card"]), card["faces"][0])
        if face["loyalty"] and face["loyalty"].isdigit() and "counters" not in entry:
            obj["counters"] = {"defense" if "Battle" in face["type_line"] else "loyalty": int(face["loyalty"])}
        return obj | self.printed(face) | {"controller": player, "attached_to": entry.get("attached")}

    def printed(self, face):
        colors = face["mana_cost"] if face["colors"] is None else face["colors"]
        size = {key: int(face[key]) for key in ("power", "toughness") if (face[key] or "").isdigit()}
        types = face["type_line"].partition("—")[0].split()
        return {"name": face["name"], "types": types, "colors": [each for each in "WUBRG" if each in colors], **size}
