"""Everything that the extraction stages share about one document."""

from flin.page.dom.controls import find_controls
from flin.page.dom.selectors import Selectors
from flin.page.dom.tree import Document
from flin.page.dom.visibility import Visibility
from flin.page.naming.captions import Captions
from flin.page.naming.surroundings import Surroundings


class Reader:
    def __init__(self, document: Document):
        self.document = document
        self.controls = find_controls(self.document)
        self.around = Surroundings(self.document, self.controls)
        self.captions = Captions(self.document, self.around)
        self.obscurity = Visibility().obscurity
        self.target = Selectors(self.document).target
