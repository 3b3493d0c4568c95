"""Transactions for a caller that is waiting, such as a webhook."""

import sqlite3
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from threading import Lock
from typing import Any

import sqlalchemy as sa

from bot.service.store.database import WAIT_SECONDS

_RETRY_SECONDS = 0.0005

_Write = Callable[[sa.Connection], object]


class PromptWrites:
    """SQLite's writers sleep ever longer between tries for its lock, so a busy worker keeps
    getting in first. These stand in line instead. The first of them tries often, and then does
    the writes of all who wait, so that a burst pays once for the lock and the commit."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._turn = Lock()
        self._line: deque[tuple[_Write, Future[None]]] = deque()

    def commit(self, write: _Write) -> None:
        """Returns once it is stored. One that raises stores nothing, and costs no other."""
        if self._engine.dialect.name != "sqlite":
            with self._engine.begin() as connection:
                write(connection)
            return
        deadline, outcome = time.monotonic() + WAIT_SECONDS, Future[None]()
        self._line.append((write, outcome))
        if self._turn.acquire(timeout=WAIT_SECONDS):
            try:
                while not outcome.done():
                    self._serve_the_line(deadline)
            finally:
                outcome.cancel()  # If the lock was not had, nobody must write it later.
                self._turn.release()
        elif outcome.cancel():
            raise sa.exc.TimeoutError("database is locked")
        outcome.result()

    def _serve_the_line(self, deadline: float) -> None:
        errors: dict[Future[None], Exception | None] = {}
        try:
            with self._engine.begin() as connection:
                _take_lock(connection.connection.driver_connection, deadline)
                for _ in range(len(self._line)):
                    write, outcome = self._line.popleft()
                    if outcome.set_running_or_notify_cancel():
                        errors[outcome] = _error_of(write, connection)
                        _check_still_open(connection, errors[outcome])
        except Exception as error:
            if not errors:
                raise
            errors = dict.fromkeys(errors, error)
        for outcome, failure in errors.items():
            if failure:
                outcome.set_exception(failure)
            else:
                outcome.set_result(None)


def _error_of(write: _Write, connection: sa.Connection) -> Exception | None:
    try:
        with connection.begin_nested():
            write(connection)
    except Exception as error:
        return error
    return None


def _check_still_open(connection: sa.Connection, error: Exception | None) -> None:
    """After some errors, such as a full disk, SQLite has undone the earlier writes too."""
    driver: Any = connection.connection.driver_connection
    if error and not driver.in_transaction:
        raise error


def _take_lock(driver: Any, deadline: float) -> None:
    (usual_wait,) = driver.execute("PRAGMA busy_timeout").fetchone()
    driver.execute("PRAGMA busy_timeout=0")
    try:
        while True:
            try:
                driver.execute("BEGIN IMMEDIATE")
                return
            except sqlite3.Error as error:
                is_busy = error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
                if not is_busy or time.monotonic() > deadline:
                    raise sa.exc.OperationalError("BEGIN IMMEDIATE", None, error) from error
            time.sleep(_RETRY_SECONDS)
    finally:
        driver.execute(f"PRAGMA busy_timeout={usual_wait}")
