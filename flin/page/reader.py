"""Everything that the extraction stages share about one document."""

from collections.abc import Callable

from flin.page.collections.rows import Rows
from flin.page.dom.controls import find_controls
from flin.page.dom.document import Document
from flin.page.dom.selectors import Selectors
from flin.page.dom.tree import Node
from flin.page.dom.visibility import Visibility
from flin.page.naming.captions import Captions
from flin.page.naming.surroundings import Surroundings
from flin.schema import Target

Targeter = Callable[[Node], Target]


class Reader:
    def __init__(self, document: Document, target: Targeter | None = None):
        self.document = document
        self.controls = find_controls(self.document)
        self.around = Surroundings(self.document, self.controls)
        self.captions = Captions(self.document, self.around)
        self.obscurity = Visibility().obscurity
        self.target = target or Selectors(self.document).target
        self.rows = Rows(self.around)
        self.own_labels: dict[Node, str] = {}
