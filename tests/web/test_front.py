import asyncio
import re

import httpx
from starlette.responses import PlainTextResponse

from omahakit.web.front import Front
from omahakit.web.settings import ServerSettings


def test_the_home_page_comes_at_once_and_other_requests_wait_for_the_app():
    async def visit():
        front = Front(ServerSettings())
        transport = httpx.ASGITransport(front)
        async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as http:
            early = [http.get("/new"), http.post("/"), http.get("/static/css/missing.css")]
            waiting = [*map(asyncio.create_task, early)]
            home = (await http.get("/")).text
            assert 'id="practice"' in home and "/static/v/" not in home
            for url in re.findall(r'"(/static/[^"]+)"', home):
                assert (await http.get(url)).status_code == 200
            assert not any(each.done() for each in waiting)
            front.open(PlainTextResponse("the app"))
            assert [(await each).text for each in waiting] == ["the app"] * 3

    asyncio.run(visit())
