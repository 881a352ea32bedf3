from lsp_client import Editor, started

HOVER = {"textDocument": {"uri": "untitled:1"}, "position": {"line": 0, "character": 0}}


def error_of(editor, method, **params):
    editor.send(id=method, method=method, params=params)
    return editor.reply(method)["error"]["code"]


def test_requests_out_of_order_get_their_errors_and_notifications_are_dropped(home):
    with Editor(home) as editor:
        editor.open("untitled:1", "Nous sommes très heureux de vous accueillir dans notre maison.")
        for method in ("textDocument/hover", "textDocument/definition", "shutdown", "unknown"):
            assert error_of(editor, method, **HOVER) == -32002
        assert error_of(editor, "initialize") == -32602
        editor.initialize({})
        assert editor.request("textDocument/hover", **HOVER) is None
        assert error_of(editor, "initialize", capabilities={}) == -32600
        assert error_of(editor, "unknown") == -32601
        assert error_of(editor, "workspace/executeCommand", command="wordhint.forgetWord", arguments=[]) == -32602
        assert editor.request("shutdown") is None
        editor.open("untitled:1", "Nous sommes très heureux de vous accueillir dans notre maison.")
        for method in ("textDocument/hover", "textDocument/definition", "shutdown"):
            assert error_of(editor, method, **HOVER) == -32600
        assert editor.diagnostics("untitled:1") == []
        editor.notify("exit")
        assert editor.process.wait(60) == 0


def test_exit_without_shutdown_is_a_failure(home):
    with Editor(home) as editor:
        editor.notify("exit")
        assert editor.process.wait(60) == 1


def test_values_from_a_later_lsp_are_accepted(home):
    capabilities = {
        "workspace": {
            "symbol": {"symbolKind": {"valueSet": [1, 99]}},
            "workspaceEdit": {"failureHandling": "retry", "resourceOperations": ["create", "copy"]},
        },
        "textDocument": {
            "hover": {"contentFormat": ["html", "plaintext"]},
            "completion": {"insertTextMode": 9, "completionItemKind": {"valueSet": [1, 77]}},
            "publishDiagnostics": {"tagSupport": {"valueSet": [1, 2, 3]}},
            "semanticTokens": {"requests": {}, "tokenTypes": ["x"], "tokenModifiers": [], "formats": ["absolute"]},
        },
    }
    with started(home, capabilities=capabilities, trace="compact") as editor:
        assert editor.tab("Thank you very mu", "a-new-language").words(triggerKind=7)[0] == "much"
        assert editor.log() == ""
