import zipfile

import pytest

from letterfield.core.errors import Unreadable
from letterfield.storage.lists.reader import read_list

ROWS = [["Week 3", ""], ["Word", "Meaning"], ["l’école", "a school, or college"], ["un œuf", "egg"]]
ENTRIES = [("ECOLE", "l’école", "a school, or college"), ("OEUF", "un œuf", "egg")]
ODF = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
)
OOXML = "http://schemas.openxmlformats.org"


def xlsx(**sheets):
    relation = f"{OOXML}/officeDocument/2006/relationships"
    listed = "".join(f'<sheet name="{name}" sheetId="{at}" r:id="{name}"/>' for at, name in enumerate(sheets, 1))
    links = "".join(
        f'<Relationship Id="{name}" Type="{relation}/worksheet" Target="worksheets/{name}.xml"/>' for name in sheets
    )
    main = f'<Relationship Id="main" Type="{relation}/officeDocument" Target="xl/workbook.xml"/>'
    return {
        "_rels/.rels": f"<Relationships>{main}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{relation}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    } | {
        f"xl/worksheets/{name}.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
        for name, rows in sheets.items()
    }


def table(rows, row, cell):
    return "".join(row.format("".join(map(cell.format, cells))) for cells in rows)


def sheet(rows):
    return table(rows, "<row>{}</row>", '<c t="inlineStr"><is><t>{}</t></is></c>')


def odf(kind, body, manifest=""):
    return {
        "mimetype": f"application/vnd.oasis.opendocument.{kind}",
        "META-INF/manifest.xml": f"<manifest:manifest xmlns:manifest='m'>{manifest}</manifest:manifest>",
        "content.xml": f"<office:document-content {ODF}><office:body>{body}</office:body></office:document-content>",
    }


def odf_table(rows, repeats=1):
    row = f'<table:table-row table:number-rows-repeated="{repeats}">{{}}</table:table-row>'
    cell = f'<table:table-cell table:number-columns-repeated="{min(repeats, 16000)}" office:value-type="string">'
    return (
        f'<table:table table:name="A">{table(rows, row, cell + "<text:p>{}</text:p></table:table-cell>")}</table:table>'
    )


def docx(body):
    return {"word/document.xml": f'<w:document xmlns:w="{OOXML}/wordprocessingml/2006/main">{body}</w:document>'}


@pytest.fixture
def read(tmp_path):
    def read(members):
        path = tmp_path / "list"
        if isinstance(members, bytes):
            path.write_bytes(members)
        else:
            with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
                for name, text in members.items():
                    archive.writestr(name, text)
        return read_list(path)

    return read


def entries(reading):
    return [(entry.letters, entry.spelling, entry.meaning) for entry in reading.word_list.entries]


TABLES = {
    "xlsx": xlsx(A=sheet(ROWS)),
    "xlsx, one column": xlsx(A=sheet([[f"{word} - {meaning}"] for word, meaning in ROWS[2:]])),
    "ods": odf("spreadsheet", odf_table(ROWS)),
    "odt": odf("text", odf_table(ROWS)),
    "docx": docx(
        f"<w:tbl>{table(ROWS, '<w:tr>{}</w:tr>', '<w:tc><w:p><w:r><w:t>{}</w:t></w:r></w:p></w:tc>')}</w:tbl>"
    ),
    "docx, list": docx(
        '<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr><w:r><w:t>Vocabulaire</w:t></w:r></w:p>'
        "<w:p><w:pPr><w:numPr/><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>l’é</w:t></w:r><w:del><w:r><w:t>x</w:t></w:r>"
        "</w:del><w:r><w:t>cole</w:t><w:tab/><w:t>a school, or college</w:t></w:r></w:p>"
        "<w:p><w:pPr><w:numPr/></w:pPr><w:r><w:t>un œuf</w:t><w:tab/><w:t>egg</w:t></w:r></w:p>"
    ),
    "odt, list": odf(
        "text",
        "<text:h>Vocabulaire</text:h><text:list><text:list-item><text:p>l’<text:span>éco</text:span>le: a school, or"
        "<text:s/>college<office:annotation><text:p>check</text:p></office:annotation></text:p></text:list-item>"
        "<text:list-item><text:p>un œuf: egg</text:p></text:list-item></text:list>",
    ),
}


@pytest.mark.parametrize("kind", TABLES)
def test_spreadsheets_and_documents(read, kind):
    assert entries(read(TABLES[kind])) == ENTRIES


def test_a_paragraph_beside_a_table_is_no_entry(read):
    assert entries(read(odf("text", odf_table(ROWS) + "<text:p>Good luck, everyone</text:p>"))) == ENTRIES


def test_a_cover_sheet_is_passed_over_and_named(read):
    reading = read(xlsx(Cover=sheet([["Hello"]]), Words=sheet(ROWS)))
    assert entries(reading) == ENTRIES
    assert "Only the sheet “Words” was read. For another (Cover), copy its words and paste them." in reading.notes


OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)
REFUSED = {
    "cut short": (lambda: b"PK\x03\x04 and no more", "is damaged. Save"),
    "broken XML": (lambda: docx("<w:p>"), "is damaged. Save"),
    "deep XML": (lambda: docx("<a>" * 5000 + "</a>" * 5000), "is damaged. Save"),
    "broken xls": (lambda: OLE, "damaged"),
    "encrypted": (lambda: OLE + "EncryptedPackage".encode("utf-16-le"), "password"),
    "encrypted odt": (lambda: odf("text", "", "<manifest:encryption-data/>"), "password"),
    "old Word": (lambda: OLE + "WordDocument".encode("utf-16-le"), "Save it as .docx"),
    "another zip": (lambda: {"words.txt": "cat"}, "this kind of file"),
    "zip bomb": (lambda: docx(" " * 51_000_000), "limit of 50 MB"),
    "far cell": (lambda: xlsx(A='<row><c r="A1"><v>1</v></c><c r="XFD1048576"><v>1</v></c></row>'), "too much"),
    "repeats": (lambda: odf("spreadsheet", odf_table([["cat"]], 1_000_000)), "too much|damaged"),
    "empty": (lambda: xlsx(A=""), "no words"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_file_that_cannot_be_read_gets_its_cause(read, kind):
    make, cause = REFUSED[kind]
    with pytest.raises(Unreadable, match=cause):
        read(make())
