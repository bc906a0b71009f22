"""Exports lessons with the tilemoot-cli that is named, and works through them in Chromium."""
import pathlib
import shutil
import subprocess
import sys
import tempfile
import unittest
import xml.etree.ElementTree as xml

sys.dont_write_bytecode = True
from browser import Browser

SKIPPED = 77
CLI = sys.argv.pop(1)
CHROMIUM = shutil.which('chromium') or shutil.which('chromium-browser')
HOSTILE = pathlib.Path(__file__).resolve().with_name('hostile.xml')
PHONE, DESKTOP = (390, 760), (1280, 720)


class WebPage(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(cls.folder.cleanup)
        cls.page = Browser(CHROMIUM)
        cls.addClassCleanup(cls.page.close)

    def open(self, size, *names):
        path = pathlib.Path(self.folder.name, f'{self._testMethodName}.html')
        subprocess.run([CLI, 'export', *names, '-o', path], check=True)
        self.page.open(path, *size, touch=size == PHONE)

    def tearDown(self):
        self.assertEqual(self.page.heard('Runtime.exceptionThrown'), [])
        loaded = [event['request']['url'] for event in self.page.heard('Network.requestWillBeSent')]
        self.assertEqual(len([url for url in loaded if not url.startswith('data:')]), 1)
        self.assertTrue(self.page.evaluate('document.documentElement.scrollWidth <= innerWidth'))

    def go_to_question(self):
        self.page.press('End')
        self.assertEqual(self.page.text('#title'), 'Question')
        step = self.page.text('#progress')
        self.page.press('ArrowRight')
        self.assertEqual(self.page.text('#progress'), step)

    def guess(self, digit):
        self.page.evaluate('document.getElementById("number").select()')
        self.page.press(digit)
        self.page.press('Enter')

    def lay(self, cell, turned=''):
        for _ in range(4):
            self.page.tap('.target', f'{cell}')
            if turned in self.page.text('#prompt'):
                break
        self.assertIn(turned, self.page.text('#prompt'))
        self.page.tap('#confirm')

    def assert_fits(self):
        self.assertTrue(self.page.evaluate('''
            document.documentElement.scrollHeight <= innerHeight &&
            byId("card").scrollHeight <= byId("card").clientHeight && byId("table").clientHeight >= 330 &&
            [...document.querySelectorAll("#scores div, #hand, #text, .target")].every(node => {
                const box = node.getBoundingClientRect();
                return box.width > 0 && box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
            })'''))

    def assert_no_markup(self):
        self.assertTrue(self.page.evaluate('!document.getElementById("bad") && document.scripts.length === 2'))

    def test_lesson_with_hostile_words(self):
        page, source = self.page, xml.parse(HOSTILE).getroot()
        self.open(PHONE, HOSTILE)
        self.assertEqual(page.evaluate('document.title'), source.get('title'))
        self.assertEqual(page.text('h1'), source.get('title'))
        self.assertEqual(page.text('#notes'), source.find('note').text)
        self.assert_no_markup()

        self.assertEqual(self.count('#variations button'), 0)

        self.go_to_question()
        self.assertEqual(page.text('#text'), 'Lay "it" </script>')
        self.lay('0,-1', '90°')
        self.assertIn('city', page.text('#feedback .wrong'))
        page.tap('#retry')
        self.lay('0,-1', '180°')
        self.assertIsNotNone(page.text('#feedback .right'))

        self.go_to_question()
        page.tap('.target')
        page.click('#check')
        self.assertIn('still 1 place', page.text('#feedback .wrong'))
        page.tap('.target:not(.picked)')
        page.click('#check')
        self.assertIn('2 places', page.text('#feedback .right'))

        self.go_to_question()
        self.guess('9')
        self.assertIn('less than 9', page.text('#feedback .wrong'))
        self.assertIsNone(page.text('#feedback .hint'))
        self.guess('0')
        self.assertIn('more than 0', page.text('#feedback .wrong'))
        self.assertIn("<u id='bad'>Count", page.text('#feedback .hint'))
        self.assert_no_markup()
        self.guess('1')
        self.assertIn('The answer is', page.text('#feedback .solution'))
        page.press('Enter')
        self.assertIn('city', page.text('#title'))

        # The variation has waited for the answers, and leads back to where it was offered.
        page.press('End')
        end = page.text('#progress')
        page.click('#variations button', '</button>Elsewhere')
        self.assertIn('Variation: </button>Elsewhere', page.text('#heading'))
        page.press('End')
        page.press('ArrowRight')
        self.assertEqual(page.text('#progress'), end)
        page.press('Home')
        page.click('#variations button', '</button>Elsewhere')
        page.press('ArrowLeft')
        self.assertEqual(page.text('#heading'), 'The position')

    def pick(self, place):
        self.page.tap('.target', place)
        self.page.tap('#confirm')

    def count(self, selector):
        return self.page.evaluate(f'document.querySelectorAll("{selector}").length')

    def test_two_moves_by_touch(self):
        page = self.page
        self.open(PHONE, 'puzzles/sow-now')
        self.assert_fits()
        self.assertEqual(self.count('#controls button'), 0)
        tiles = self.count('#scene > g:first-child > path')

        # A wrong move is played out to the end, where Blue has lost.
        self.lay('-1,0')
        self.pick('east-south-east')
        self.assertIsNotNone(page.text('#feedback .wrong'))
        page.wait_for('byId("story").textContent.includes("Play ends")')
        self.assertRegex(page.text('#scores'), 'Red21Blue16')
        self.assertGreaterEqual(self.count('#scene > g:first-child > path'), tiles + 3)
        page.tap('#retry')
        self.assertEqual(self.count('#scene > g:first-child > path'), tiles)

        self.lay('-1,0')
        self.pick('west')
        page.wait_for('byId("hand") && document.querySelector(".target")')
        self.assertIn('Red: Places a tile', page.text('#feedback .right'))
        self.assertTrue(page.evaluate('byId("next").disabled'))
        self.assert_fits()
        self.lay('-1,-2', '270°')
        self.pick('Field')
        page.wait_for('document.querySelector("#feedback .solved")')
        red, blue = page.evaluate('[...document.querySelectorAll("#scores b")].map(node => Number(node.textContent))')
        self.assertGreater(blue, red)

    def test_flea_by_touch(self):
        page = self.page
        self.open(PHONE, 'puzzles/mind-the-fleas')
        self.lay('2,0')
        self.pick('farmer')
        self.pick('0,-1')
        page.tap('#controls button', 'End the Turn')
        page.wait_for('document.querySelector("#feedback .solved")')

    def test_listed_questions_and_own_replies(self):
        page = self.page
        self.open(PHONE, HOSTILE.with_name('questions.xml'))
        self.go_to_question()
        page.tap('#controls button', 'Ana')
        self.assertIsNotNone(page.text('#feedback .right'))
        self.go_to_question()
        page.tap('#controls button', 'open edge')
        self.assertIn('Follow the wall', page.text('#feedback .wrong'))
        page.tap('#controls button', 'is closed')
        self.go_to_question()
        self.guess('2')
        self.assertIn('Each tile counts twice', page.text('#feedback .wrong'))

    def test_zoom(self):
        page = self.page
        self.open(PHONE, 'puzzles/sow-now')
        fitted = page.evaluate('camera.scale')
        x, y = page.locate('#board')
        page.touch(*([(x - reach, y), (x + reach, y)] for reach in (30, 45, 60)))
        page.wait_for(f'Math.abs(camera.scale / {fitted} - 2) < 0.01')
        self.assertEqual(self.count('.previewed'), 0)
        page.tap('#zoom-fit')
        self.assertAlmostEqual(page.evaluate('camera.scale'), fitted)
        page.touch(*([(x + reach, y)] for reach in (0, 40, 80, 120)))
        page.tap('#zoom-in')
        self.assertGreater(page.evaluate('camera.scale'), fitted)

    def test_puzzle_by_keys_then_lesson(self):
        page = self.page
        self.open(DESKTOP, 'puzzles/either-way', HOSTILE)
        self.assertEqual(self.count('#coming figure'), 2)
        page.press('ArrowRight')
        self.assertIn('is drawn', page.text('#heading'))
        for place in '-2,0', 'monk':
            page.evaluate(f'board.targets.find(target => target.label.includes("{place}")).node.focus()')
            page.press('Enter')
            page.evaluate('byId("confirm").focus()')
            page.press('Enter')
        page.wait_for('document.querySelector("#feedback .solved")')
        self.assertIn('It is proved', page.text('#feedback .solved'))
        page.press('End')
        self.assertIn('Final scoring', page.text('#heading'))
        page.press('PageDown')
        page.click('.target', '1,1')
        page.click('#confirm')
        page.click('#controls button', 'No Figure')
        page.click('#give-up')
        self.assertIn('0,2', page.text('#feedback .solution'))
        page.press('End')
        page.press('PageDown')
        self.assertEqual(page.text('#title'), 'The opening position')


if not CHROMIUM:
    print('Chromium is not on the PATH.')
    sys.exit(SKIPPED)
unittest.main()
