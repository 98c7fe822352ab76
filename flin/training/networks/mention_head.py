"""Component 2, above BERT: for each parameter, a BiLSTM tags the words of the command that mention it.

An action has a row of its own, whose tags mark the values that the action has no place for. The rows of one
action compare notes between the two BiLSTMs, and their summary scores the action.
"""

import torch
from torch import Tensor, nn

from flin.model.features import Columns
from flin.model.signatures import SIGNATURES
from flin.parsing.mentions.labels import FLAWS, OUTSIDE, SUBMITS
from flin.training.networks.layers import perceptron, run_lstm, sum_by, unit

HIDDEN = 128
SIMILARITY_SCALE = 15.0
_NOTE = 24


class MentionHead(nn.Module):
    OUTPUTS = SIGNATURES["mention_head"].outputs

    def __init__(self, width: int, features: Columns, dropout: float):
        super().__init__()
        count = {name: len(names) for name, names in features.items()}
        self.dropout = nn.Dropout(dropout)
        self.word = nn.Linear(width, 2 * HIDDEN)
        self.shape = nn.Linear(count["shapes"], 2 * HIDDEN)
        self.row_texts = nn.Linear(count["texts"] * width, 2 * HIDDEN)
        self.row_traits = nn.Linear(count["traits"], 2 * HIDDEN)
        self.row = nn.Sequential(nn.LayerNorm(2 * HIDDEN), nn.GELU(), nn.Linear(2 * HIDDEN, 2 * HIDDEN))
        self.product = nn.Linear(HIDDEN, HIDDEN)
        self.overlap = nn.Linear(count["overlap"] + count["texts"], HIDDEN)
        self.norms = nn.ModuleList(nn.LayerNorm(HIDDEN) for _ in range(3))
        self.alone = nn.LSTM(HIDDEN, HIDDEN // 2, batch_first=True, bidirectional=True)
        self.note = nn.Linear(HIDDEN, _NOTE)
        self.rivals = nn.Linear(4 * _NOTE, HIDDEN)
        self.together = nn.LSTM(HIDDEN, HIDDEN // 2, batch_first=True, bidirectional=True)
        self.tag = nn.Linear(HIDDEN, 4)
        self.whole = nn.Linear(width, HIDDEN)
        self.action = perceptron(4 * HIDDEN + 1, HIDDEN, 1 + len(SUBMITS), dropout)
        self.command = perceptron(2 * width, HIDDEN // 2, 1 + len(FLAWS), dropout)

    def forward(
        self,
        states: Tensor,  # [command, piece, width], zero at padding
        pool: Tensor,  # [command, word, piece]
        shapes: Tensor,  # [command, word, shape]
        texts: Tensor,  # [row, text, width]
        traits: Tensor,  # [row, trait]
        overlap: Tensor,  # [row, word, feature]
        command_of: Tensor,  # [row]
        action_of: Tensor,  # [row]
        action_rows: Tensor,  # [action]
    ) -> tuple[Tensor, ...]:
        words, sentence = pool @ states, unit(states.sum(dim=1))
        is_word = (pool.sum(dim=2, keepdim=True) > 0).to(words.dtype)
        mask = is_word[command_of]
        word = (self.word(self.dropout(words)) + 3 * self.shape(shapes))[command_of]
        row = self.row_texts(self.dropout(10 * texts.flatten(1)[:, None]))
        row = self.row(row + self.row_traits(traits)[:, None])
        likeness = 2 * unit(words).to(words.dtype)[command_of] @ texts.transpose(1, 2)
        hidden = word[..., :HIDDEN] + row[..., :HIDDEN] + self.product(word[..., HIDDEN:] * row[..., HIDDEN:])
        hidden = hidden + 3 * self.overlap(torch.cat([overlap, likeness], dim=-1))
        hidden = nn.functional.gelu(self.norms[0](hidden)) * mask
        hidden = hidden + run_lstm(self.alone, hidden)
        hidden = self.norms[1](hidden + self.rivals(self._notes(hidden, action_of, action_rows))) * mask
        hidden = self.norms[2](hidden + 2 * run_lstm(self.together, hidden))
        tagged = self.tag(hidden).float()
        tags = tagged[..., :3].log_softmax(dim=-1)

        owners = command_of[action_rows]
        claims = (1 - tags[..., OUTSIDE, None].exp().detach()) * mask
        claimed = sum_by((hidden * claims).sum(dim=1) / (claims.sum(dim=1) + 1), action_of, action_rows)
        own, own_mask = hidden[action_rows], mask[action_rows]
        similarity = (sentence[owners] * texts[action_rows][:, 0]).sum(dim=-1)
        summary = [
            (own * own_mask).sum(dim=1) / own_mask.sum(dim=1),
            (own + 20 * (own_mask - 1)).amax(dim=1),
            torch.tanh(claimed),
            self.whole(10 * sentence)[owners],
            3 * similarity[:, None],
        ]
        judged = self.action(torch.cat(summary, dim=-1)).float()
        actions = 2 * judged[:, 0] + SIMILARITY_SCALE / 2 * similarity
        strongest = (words + 20 * (is_word - 1)).amax(dim=1)
        overall = self.command(torch.cat([10 * sentence, strongest], dim=-1)).float()
        submit, flaws = judged[:, 1:].log_softmax(dim=-1), overall[:, 1:].log_softmax(dim=-1)
        return (
            tags,
            tagged[..., 3],
            actions,
            submit,
            overall[:, 0],
            flaws,
            words,
            hidden,
            sentence,
            similarity,
        )

    def _notes(self, hidden: Tensor, action_of: Tensor, action_rows: Tensor) -> Tensor:
        """For each word: what this row, the action's other rows, and the rows before and after make of it."""
        notes = (3 * self.note(hidden).float()).clamp(-12, 12)
        weights = notes.exp()
        total = sum_by(weights, action_of, action_rows)[action_of]
        neighbours = [
            torch.tanh(notes / 3).roll(shift, 0) * (action_of.roll(shift, 0) == action_of)[:, None, None]
            for shift in (1, -1)
        ]
        return torch.cat([weights / (total + 1), (total + 1).log() / 4, *neighbours], dim=-1)
