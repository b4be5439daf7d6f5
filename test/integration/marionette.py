"""Connects Selenium to Firefox by its Marionette protocol, since Debian has no geckodriver."""

import json
import socket

COMMAND_NAMES = {
    "newSession": "WebDriver:NewSession",
    "get": "WebDriver:Navigate",
    "refresh": "WebDriver:Refresh",
    "w3cExecuteScript": "WebDriver:ExecuteScript",
    "w3cExecuteScriptAsync": "WebDriver:ExecuteAsyncScript",
    "actions": "WebDriver:PerformActions",
    "screenshot": "WebDriver:TakeScreenshot",
    "newWindow": "WebDriver:NewWindow",
    "switchToWindow": "WebDriver:SwitchToWindow",
    "w3cGetCurrentWindowHandle": "WebDriver:GetWindowHandle",
    "close": "WebDriver:CloseWindow",
    "quit": "Marionette:Quit",
}


class MarionetteConnection:
    """A `command_executor` of Selenium. Each message is its length in decimal, a colon, and JSON."""

    def __init__(self, port):
        with socket.create_connection(("127.0.0.1", port)) as connection:
            self.stream = connection.makefile("rwb")
        self.read_message()

    def read_message(self):
        digits = b""
        while (byte := self.stream.read(1)).isdigit():
            digits += byte
        return json.loads(self.stream.read(int(digits)))

    def execute(self, command, parameters):
        request = json.dumps([0, 1, COMMAND_NAMES[command], {} if command == "newSession" else parameters])
        self.stream.write(b"%d:%s" % (len(request), request.encode()))
        self.stream.flush()
        _, _, error, result = self.read_message()
        if error:
            raise RuntimeError(f"{command} failed: {error['error']}: {error['message']}")
        return result if isinstance(result, dict) and "value" in result else {"value": result}

    def close(self):
        self.stream.close()
