"""Headless Chromium, driven through its DevTools pipe with real key, mouse and touch events."""
import fcntl
import itertools
import json
import os
import subprocess
import tempfile
import time

FLAGS = ['--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
         '--disable-component-update', '--disable-sync', '--disable-dev-shm-usage', '--remote-debugging-pipe']
PATIENCE = 120


class Browser:
    def __init__(self, program):
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        commands, to_browser = os.pipe()
        from_browser, replies = os.pipe()

        def connect():
            for source, target in [(fcntl.fcntl(commands, fcntl.F_DUPFD, 10), 3),
                                   (fcntl.fcntl(replies, fcntl.F_DUPFD, 10), 4)]:
                os.dup2(source, target)

        # Chromium will not start as root with its sandbox.
        flags = FLAGS + (['--no-sandbox'] if os.geteuid() == 0 else [])
        environment = {name: value for name, value in os.environ.items() if name != 'G_DEBUG'}
        self.process = subprocess.Popen([program, *flags, f'--user-data-dir={self.profile.name}', 'about:blank'],
                                        preexec_fn=connect, close_fds=False, env=environment,
                                        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        os.close(commands)
        os.close(replies)
        self.pipes = to_browser, from_browser
        self.unread, self.count, self.session, self.events = b'', 0, {}, []
        target = self.call('Target.createTarget', url='about:blank')
        self.session = self.call('Target.attachToTarget', flatten=True, **target)
        self.call('Runtime.enable')
        self.call('Network.enable')

    def close(self):
        self.process.terminate()
        self.process.wait()
        for pipe in self.pipes:
            os.close(pipe)
        self.profile.cleanup()

    def receive(self):
        while b'\0' not in self.unread:
            data = os.read(self.pipes[1], 1 << 20)
            assert data, 'Chromium has stopped'
            self.unread += data
        message, self.unread = self.unread.split(b'\0', 1)
        return json.loads(message)

    def call(self, method, **params):
        self.count += 1
        command = {'id': self.count, 'method': method, 'params': params, **self.session}
        os.write(self.pipes[0], json.dumps(command).encode() + b'\0')
        while (message := self.receive()).get('id') != self.count:
            self.events.append(message)
        assert 'error' not in message, message
        return message['result']

    def heard(self, method):
        return [event['params'] for event in self.events if event.get('method') == method]

    def evaluate(self, expression):
        reply = self.call('Runtime.evaluate', expression=expression, returnByValue=True)
        assert 'exceptionDetails' not in reply, reply
        return reply['result'].get('value')

    def wait_for(self, expression):
        deadline = time.monotonic() + PATIENCE
        while not self.evaluate(f'Boolean({expression})'):
            assert time.monotonic() < deadline, f'Waited in vain for {expression}'
            time.sleep(0.02)

    def open(self, path, width, height, touch=False):
        self.events.clear()
        self.call('Emulation.setDeviceMetricsOverride', width=width, height=height, deviceScaleFactor=1, mobile=touch)
        self.call('Emulation.setTouchEmulationEnabled', enabled=touch)
        self.call('Page.navigate', url=path.as_uri())
        self.wait_for(f'location.href === {json.dumps(path.as_uri())} && document.readyState === "complete"')
        self.wait_for('document.getElementById("scene").childElementCount > 0')

    def text(self, selector):
        return self.evaluate(f'document.querySelector("{selector}")?.textContent')

    def press(self, key):
        text = {'Enter': '\r'}.get(key, key if len(key) == 1 else '')
        code = {'Enter': 13, 'Tab': 9, ' ': 32}.get(key, 0)
        self.call('Input.dispatchKeyEvent', type='keyDown', key=key, text=text, windowsVirtualKeyCode=code)
        self.call('Input.dispatchKeyEvent', type='keyUp', key=key, windowsVirtualKeyCode=code)

    def locate(self, selector, containing=''):
        """The middle of the first match whose text or label has those words."""
        return self.evaluate(f'''{{
            const node = [...document.querySelectorAll("{selector}")]
                .find(node => (node.getAttribute("aria-label") ?? node.textContent).includes({json.dumps(containing)}));
            const box = node.getBoundingClientRect();
            [box.x + box.width / 2, box.y + box.height / 2] }}''')

    def click(self, selector, containing=''):
        x, y = self.locate(selector, containing)
        for kind in 'mousePressed', 'mouseReleased':
            self.call('Input.dispatchMouseEvent', type=kind, x=x, y=y, button='left', clickCount=1)

    def touch(self, *moments):
        """Each moment is a list of where the fingers are. They are 10 ms apart, however busy the machine is."""
        times = itertools.count(time.time(), 0.01)
        for kind, fingers in [('touchStart', moments[0]), *(('touchMove', m) for m in moments[1:]), ('touchEnd', [])]:
            self.call('Input.dispatchTouchEvent', type=kind, timestamp=next(times),
                      touchPoints=[{'x': x, 'y': y, 'id': i} for i, (x, y) in enumerate(fingers)])

    def tap(self, selector, containing=''):
        self.evaluate('window.tapped = false; addEventListener("click", () => window.tapped = true, { once: true })')
        point = self.locate(selector, containing)
        self.touch([point])
        # A target acts when the finger lifts, and may be gone before any click.
        if not selector.startswith('.target'):
            self.wait_for('window.tapped')
