"""Reads a script one line's worth at a time, since a line may define an alias for the next."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping

from msgspec.structs import replace

from simulator.messages import Caveat
from simulator.shell.language import syntax
from simulator.shell.language.syntax import (
    NAME,
    Block,
    IncompleteError,
    Redirect,
    ShellSyntaxError,
    SyntaxNode,
    Text,
    Word,
)
from simulator.shell.language.words import WORD_ENDS, WordReader, unclosed
from simulator.shell.meter import KEPT_CHARACTERS_A_UNIT, Meter

BLANKS = re.compile(r"(?:[ \t]+|\\\n(?!\Z))*+(?:#[^\n]*)?")
BARE_WORD = re.compile(r"[^ \t\n;&|<>()\\'\"$`]+(?=[ \t\n;&|<>()]|\Z)")
TOKEN = re.compile(r";;|&&|\|\||<<|>>|[^ \t\n;&|<>()]+|.", re.DOTALL)
REDIRECT = re.compile(r"([0-9]?)(<<<|<<-|<<|>>|>&|<&|>\||>|<(?!\())|&>>|&>")
ASSIGNMENT = re.compile(rf"({NAME.pattern})(?:\[([\w$+-]+)\])?(\+?)=")
FUNCTION = re.compile(r"(?:function[ \t]+([\w.-]+)(?:[ \t]*\([ \t]*\))?|([\w.-]+)[ \t]*\([ \t]*\))")
TEST_OPERATOR = re.compile(r"&&|\|\||[()<>]")
CLOSERS = ("then", "else", "elif", "fi", "do", "done", "esac", "}")
DECLARATIONS = ("export", "local", "declare", "readonly")
COMMAND_COST = 30
ALL_ARGUMENTS: Word = (syntax.Parameter("@", True),)


class Parser(WordReader):
    def __init__(self, text: str, meter: Meter, aliases: Callable[[], Mapping[str, str]]) -> None:
        super().__init__(meter.handle(text), meter)
        self.aliases = aliases
        self.warnings: list[str] = []
        self._open_aliases: dict[str, int] = {}  # how much text follows each
        self._chained_alias = -1  # the same for one that ends in a blank, so that the next word may be an alias too
        self._here_documents: list[Redirect] = []

    def next_line(self) -> Block | None:
        self.skip_lines()
        if not self.peek():
            return None
        statements = [self.statement()]
        while self.peek() not in ("", "\n"):
            statements.append(self.statement())
        self.end_line()
        return Block(tuple(statements))

    def script_of(self, text: str) -> SyntaxNode:
        return Block(tuple(iter(Parser(text, self.meter, self.aliases).next_line, None)))

    def script_in_parentheses(self) -> SyntaxNode:
        body = self.block(may_be_empty=True)
        if not self.take(")"):
            raise self.unexpected() if self.peek() else unclosed(")")
        match body.statements:
            case [syntax.Simple((), (), (Redirect(0, "<"),)) as reading]:  # $(< file)
                return replace(reading, words=((Text("cat", True),),))
        return body

    def unexpected(self) -> ShellSyntaxError:
        token = self.token()
        return unexpected_token(token) if token else IncompleteError("syntax error: unexpected end of file")

    def token(self) -> str:
        found = TOKEN.match(self.text, self.position)
        return found[0] if found else ""

    def skip_blanks(self) -> None:
        self.scan(BLANKS)

    def skip_lines(self) -> None:
        self.skip_blanks()
        while self.peek() == "\n":
            self.end_line()
            self.skip_blanks()

    def end_line(self) -> None:
        self.meter.spend(2)
        self.take("\n")
        waiting, self._here_documents = self._here_documents, []
        for redirect in waiting:
            redirect.target = self.here_document(redirect)

    def here_document(self, redirect: Redirect) -> Word:
        marks = [part for part in redirect.target if isinstance(part, Text)]
        delimiter, lines = "".join(part.text for part in marks), []
        while self.peek():
            self.meter.spend(1)
            start, self.position = self.position, self.text.find("\n", self.position) + 1 or len(self.text)
            line = self.text[start : self.position].removesuffix("\n").lstrip("\t" * (redirect.operator == "<<-"))
            if line == delimiter:
                break
            lines.append(line + "\n")
        else:
            self.wants_more = True
            self.warnings.append(f"warning: here-document delimited by end-of-file (wanted `{delimiter}')")
        if any(part.quoted for part in marks):
            return (Text("".join(lines), True),)
        return Parser("".join(lines), self.meter, self.aliases).quoted("", escaped="$`\\")

    def bare_word(self) -> str:
        self.skip_blanks()
        found = BARE_WORD.match(self.text, self.position)
        return found[0] if found else ""

    def keyword(self, word: str) -> bool:
        return self.bare_word() == word and self.take(word)

    def expect(self, word: str) -> None:
        self.skip_lines()
        if not self.keyword(word):
            raise self.unexpected()

    def required_word(self, ends: str = WORD_ENDS) -> Word:
        self.skip_blanks()
        if word := self.word(ends):
            return word
        raise self.unexpected() if self.peek() else unexpected_token("\n")

    def block(self, closer: str = "", *, may_be_empty: bool = False) -> Block:
        statements = []
        self.skip_lines()
        while not self.at_closer():
            statements.append(self.statement())
            self.skip_lines()
        if not statements and not may_be_empty:
            raise self.unexpected()
        if closer:
            self.expect(closer)
        return Block(tuple(statements))

    def at_closer(self) -> bool:
        return self.bare_word() in CLOSERS or self.peek() in ("", ")") or self.peek(2) == ";;"

    def statement(self) -> SyntaxNode:
        links = [("", self.pipeline())]
        while (operator := self.peek(2)) in ("&&", "||"):
            self.take(operator)
            self.skip_lines()
            links.append((operator, self.pipeline()))
        node = syntax.Chain(tuple(links)) if links[1:] else links[0][1]
        if self.take("&"):
            node = syntax.Background(node)
        elif not (self.at_closer() or self.peek() == "\n" or self.take(";")):
            raise self.unexpected()
        self.skip_blanks()
        return node

    def pipeline(self) -> SyntaxNode:
        negated = self.keyword("!")
        commands = [self.command()]
        while self.peek(2) != "||" and self.take("|"):
            if self.take("&"):
                commands[-1] = syntax.Redirected(commands[-1], (Redirect(2, ">&", (Text("1", False),)),))
            self.skip_lines()
            commands.append(self.command())
        node = syntax.Pipeline(tuple(commands)) if commands[1:] else commands[0]
        return syntax.Not(node) if negated else node

    def expand_aliases(self) -> None:
        while (name := self.bare_word()) in self.aliases():
            after = len(self.text) - self.position - len(name)
            if after >= self._open_aliases.get(name, after + 1):
                return
            self._open_aliases[name] = after
            if self.aliases()[name].endswith(" "):
                self._chained_alias = after
            self.meter.spend(COMMAND_COST + len(self.text) // 2000)
            self.text = self.text[: self.position] + self.aliases()[name] + self.text[self.position + len(name) :]

    def command(self) -> SyntaxNode:
        self.meter.spend(COMMAND_COST)
        self.expand_aliases()
        if (body := self.compound()) is None:
            return self.simple()
        redirects = tuple(iter(self.redirect, None))
        return syntax.Redirected(body, redirects) if redirects else body

    def compound(self) -> SyntaxNode | None:
        readers: dict[str, Callable[[], SyntaxNode]] = {
            "((": lambda: syntax.Arithmetic(self.closed_by("))", self.quoted(")"))),
            "(": lambda: syntax.Subshell(self.script_in_parentheses()),
            "{": lambda: self.block("}"),
            "[[": self.condition,
            "if": self.if_clause,
            "for": self.for_clause,
            "while": lambda: syntax.While(self.block("do"), self.block("done")),
            "until": lambda: syntax.While(syntax.Not(self.block("do")), self.block("done")),
            "case": self.case_clause,
        }
        opener = self.bare_word() or ("((" if self.peek(2) == "((" else self.peek() * (self.peek() == "("))
        if opener in CLOSERS:
            raise self.unexpected()
        if opener in readers:
            self.take(opener)
            with self.meter:
                return readers[opener]()
        if not (head := self.scan(FUNCTION)):
            return None
        self.skip_lines()
        if self.peek() not in ("{", "("):
            raise self.unexpected()
        body = self.command()
        self.meter.spend((self.position - head.start()) // KEPT_CHARACTERS_A_UNIT)
        return syntax.Function(head[1] or head[2], body)

    def if_clause(self) -> SyntaxNode:
        branches = [(self.block("then"), self.block())]
        while self.keyword("elif"):
            branches.append((self.block("then"), self.block()))
        otherwise = self.block() if self.keyword("else") else Block(())
        self.expect("fi")
        return syntax.If(tuple(branches), otherwise)

    def for_clause(self) -> SyntaxNode:
        name = self.bare_word()
        if self.take("(("):
            start, test, advance = (self.closed_by(end, self.quoted(";)")) for end in (";", ";", "))"))
            condition = syntax.Arithmetic(test or (Text("1", True),))
            return Block((syntax.Arithmetic(start), syntax.While(condition, self.loop(), syntax.Arithmetic(advance))))
        if not NAME.fullmatch(name):
            raise syntax.ShellError(f"`{self.token()}': not a valid identifier") if self.peek() else self.unexpected()
        self.take(name)
        words = self.words() if self.keyword("in") else (ALL_ARGUMENTS,)
        return syntax.For(name, words, self.loop())

    def loop(self) -> SyntaxNode:
        self.skip_blanks()
        self.take(";")
        self.expect("do")
        return self.block("done")

    def words(self) -> tuple[Word, ...]:
        words = []
        self.skip_blanks()
        while word := self.word():
            words.append(word)
            self.skip_blanks()
        return tuple(words)

    def case_clause(self) -> SyntaxNode:
        subject, branches = self.required_word(), []
        self.expect("in")
        self.skip_lines()
        while not self.keyword("esac"):
            self.take("(")
            patterns = self.words()
            while self.take("|"):
                patterns += self.words()
            if not self.take(")"):
                raise self.unexpected()
            branches.append((patterns, self.block(may_be_empty=True)))
            self.take(";;")
            self.skip_lines()
        return syntax.Case(subject, tuple(branches))

    def condition(self) -> SyntaxNode:
        words: list[Word] = []
        while not self.keyword("]]"):
            if words and syntax.plain(words[-1]) == "=~":
                words.append(self.required_word(" \t\n"))
            elif operator := self.scan(TEST_OPERATOR):
                self.meter.spend(4)
                words.append((Text(operator[0], False),))
            else:
                words.append(self.required_word())
        return syntax.ConditionalCommand(tuple(words))

    def simple(self) -> SyntaxNode:
        assignments, words, redirects = [], list[Word](), []
        while True:
            if redirect := self.redirect():
                redirects.append(redirect)
            elif not words and (target := self.scan(ASSIGNMENT)):
                items = self.array() if self.take("(") else None
                assignments.append(syntax.Assignment(target[1], bool(target[3]), self.word(), items, target[2]))
                self.expand_aliases()
            elif word := self.word():
                words.append(word)
                if self.peek() == "(" and syntax.plain(words[0]) in DECLARATIONS:
                    raise syntax.ShellError(
                        Caveat("Podium does not simulate declaring an array. Write NAME=(...) alone.")
                    )
                if len(self.text) - self.position == self._chained_alias + 1:
                    self.expand_aliases()
            elif assignments or words or redirects:
                return syntax.Simple(tuple(assignments), tuple(words), tuple(redirects))
            else:
                raise self.unexpected()

    def array(self) -> tuple[Word, ...]:
        items: list[Word] = []
        self.skip_lines()
        while not self.take(")"):
            if not self.peek():
                raise unclosed(")")
            items.append(self.required_word())
            self.skip_lines()
        return tuple(items)

    def redirect(self) -> Redirect | None:
        self.skip_blanks()
        if not (found := self.scan(REDIRECT)):
            return None
        operator = found[2] or found[0]
        redirect = Redirect(int(found[1] or not operator.startswith("<")), operator, self.required_word())
        if operator in ("<<", "<<-"):
            self._here_documents.append(redirect)
        return redirect


def unexpected_token(token: str) -> ShellSyntaxError:
    name = "newline" if token == "\n" else token
    return ShellSyntaxError(f"syntax error near unexpected token `{name}'")
