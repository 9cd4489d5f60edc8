"""Writes the workbooks in this folder, with two libraries that share no code with the reader."""

import datetime

import openpyxl
import xlsxwriter

HEADER = ["Name", "Health", "Move Speed", "Lead (%)", "Boss", "Notes"]

with xlsxwriter.Workbook("xlsxwriter.xlsx") as book:
    bold = book.add_format({"bold": True})
    percent = book.add_format({"num_format": "0.0%"})
    old = book.add_worksheet("Old")
    old.write_row("A1", HEADER)
    old.write_row("A2", ["imp", 1])
    book.add_worksheet("Read me").write_column("A1", ["Ask before you change these.", "March"])
    sheet = book.add_worksheet("Monsters & co")
    sheet.activate()
    old.hide()
    sheet.merge_range("B1:G1", "Monsters", bold)
    sheet.write_row("B3", HEADER)
    sheet.write_rich_string("B4", "i", bold, "mp")
    sheet.write("C4", 1.234)
    sheet.merge_range("D4:D5", "", bold)
    sheet.write("D4", 4.5, book.add_format({"num_format": '0.0 "m/s"'}))
    sheet.write("E4", 0.25, percent)
    sheet.write("F4", False)
    sheet.write_formula("G4", "=1/0", None, "#DIV/0!")
    sheet.write_formula("B5", '="오우"&"거"', None, "오우거")
    sheet.write_formula("C5", "=450*2", None, 900)
    sheet.write("E5", 50)
    sheet.write("F5", True)
    sheet.write("J5", "a remark beside the table")

book = openpyxl.Workbook()
book.active.title = "Plain"
for row in (HEADER, ["imp", 1.234, 450, 25, False], [], ["오우거", "900", 450, 50, True, "slow"]):
    book.active.append(row)
for title, value in (("Formula", "=450*2"), ("Error", "#REF!"), ("Date", datetime.date(2024, 5, 1))):
    sheet = book.create_sheet(title)
    sheet.sheet_state = "hidden"
    sheet.append(["Name", "Health"])
    sheet.append(["imp", value])
book.save("openpyxl.xlsx")
