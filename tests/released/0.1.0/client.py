import json
import secrets
import sys
from urllib.request import Request, urlopen

from websockets.sync.client import connect

address = sys.argv[1]
headers = {"Cookie": f"omaha_secret={secrets.token_urlsafe(32)}"}
with urlopen(Request(f"http://{address}/api/practice", b'{"name": "Ann"}', headers)) as reply:
    table = json.load(reply)

with connect(f"ws://{address}{table['url']}/socket", additional_headers=headers) as socket:
    for frame in socket:
        message = json.loads(frame)
        if message["type"] != "view":
            continue
        for line in message["log"]:
            print(line["text"], *line["cards"])
        view = message["view"]
        if view["hand"] and view["hand"]["number"] > 3:
            break
        prompt = view["you"]["prompt"]
        if prompt and prompt["type"] == "act":
            move = "fold" if prompt["call"] else "check"
            socket.send(json.dumps({"type": move, "seq": view["seq"]}))
