"""Workbooks in each format, written by other libraries or by hand."""

import io
import zipfile
from html import escape

import openpyxl
import xlwt


def xlsx(rows, merged=(), hidden=()):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append([cell if cell != "" else None for cell in row])
    for top, bottom, left, right in merged:
        book.active.merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    for row in hidden:
        book.active.row_dimensions[row + 1].hidden = True
    book.save(stream)
    return stream.getvalue()


def xls(rows, merged=(), hidden=()):
    book, stream = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("a", cell_overwrite_ok=True)
    for span in merged:
        sheet.merge(*span)
    for number, row in enumerate(rows):
        for column, cell in enumerate(row):
            if cell == "#N/A":
                sheet.row(number).set_cell_error(column, 0x2A)
            elif cell != "":
                sheet.write(number, column, cell)
    for row in hidden:
        sheet.row(row).hidden = True
    book.save(stream)
    return stream.getvalue()


def ods(rows, merged=(), hidden=(), repeat=1):
    spans = {(top, left): bottom - top + 1 for top, bottom, left, _ in merged}
    body = ""
    for number, row in enumerate(rows):
        shown = "collapse" if number in hidden else "visible"
        body += (
            f'<table:table-row table:visibility="{shown}" table:number-rows-repeated="{repeat}">'
        )
        for column, cell in enumerate(row):
            span = f'table:number-rows-spanned="{spans.get((number, column), 1)}"'
            text = f'office:value-type="string" {span}><text:p>{escape(str(cell))}</text:p'
            body += f"<table:table-cell {text if cell != '' else ''}></table:table-cell>"
        body += "</table:table-row>"
    names = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "table", "text"))
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {names}><office:body><office:spreadsheet>"
            f'<table:table table:name="a">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return stream.getvalue()


def csv(rows, merged=(), hidden=()):
    return "".join(";".join(map(str, row)) + "\r\n" for row in rows).encode("utf-8-sig")


WORKBOOKS = [xlsx, xls, ods]
FORMATS = [*WORKBOOKS, csv]
