"""Everything that the extraction stages share about one document."""

from flin.page.captions import Captions
from flin.page.controls import find_controls
from flin.page.selectors import Selectors
from flin.page.surroundings import Surroundings
from flin.page.tree import Document
from flin.page.visibility import Visibility


class Reader:
    def __init__(self, document: Document):
        self.document = document
        self.controls = find_controls(self.document)
        self.around = Surroundings(self.document, self.controls)
        self.captions = Captions(self.document, self.around)
        self.obscurity = Visibility().obscurity
        self.target = Selectors(self.document).target
