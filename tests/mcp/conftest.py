import asyncio
import json

import pytest


@pytest.fixture
def roots(root):
    return [root]


@pytest.fixture
def call(roots):
    """One call through the SDK's client, giving the result's fields."""
    sdk = pytest.importorskip("mcp.client.client")
    from skillmem.mcp.server import create_server

    async def call(name, arguments):
        async with sdk.Client(create_server(*roots)) as client:
            result = await client.call_tool(name, arguments)
        assert len(result.content[0].text.encode()) <= 9_500
        assert json.loads(result.content[0].text) == result.structured_content
        assert result.is_error == ("error" in result.structured_content)
        return result.structured_content

    return lambda name, **arguments: asyncio.run(call(name, arguments))
