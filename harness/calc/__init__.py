"""Drives a real LibreOffice Calc from tests and scripts."""

from harness.calc.session import Calc, CalcError, Document, missing_programs

__all__ = ["Calc", "CalcError", "Document", "missing_programs"]
