def test_an_officer_imports_a_messy_sheet_and_corrects_a_result_from_its_preview(club, person):
    family = "見本"
    matsu, take, ume = (f"{family} {given}" for given in ("松子", "竹雄", "梅吉"))
    officer = person(club.url, phone=True, language="ja")
    officer.sign_in(club.member(roles=["administrator", "go_officer"]).name, "/office")
    page = officer.page

    def choose(text, encoding):
        file = {"name": "囲碁部.csv", "mimeType": "text/csv", "buffer": text.encode(encoding)}
        page.set_input_files("[name=sheet]", file)
        page.click("main button.primary")

    officer.press("表の取り込みと書き出し")
    officer.shoot("sheets")
    page.click("a[href='/sheets/members']")
    officer.shoot("sheet-upload")
    choose(
        f"令和二年度 名簿\n\n棋力\t氏名\t備考\n三段\t{matsu}\t\n3d\t{take}\t会計\n２段\t{ume}\t\n", "utf-16"
    )
    officer.sees("次の列は読み込んでいません：備考")
    officer.shoot("sheet-preview-members")
    officer.press("この表を取り込む")

    page.click("a[href='/sheets/go-results']")
    results = (
        "対局結果\n日付;黒;白;置石;コミ;勝者\n"
        f"令和2年7月1日;{family}松子;{family}　竹雄;互先;6目半;{matsu}\n;;;;;\n"
        f"R2.7.8;{ume};{matsu};先;０;{ume}\n"
    )
    choose(f"{results}3/4/2020;{family}竹夫;{matsu};互先;6.5;{matsu}\n", "cp932")
    officer.sees("誤りが2件")
    officer.shoot("sheet-faults")
    choose(results, "cp932")
    officer.sees("3450 → 3438")
    officer.shoot("sheet-preview-results")
    officer.press("この表を取り込む")
    officer.sees("2行を追加しました")

    page.goto(f"/go-results?q={family}")
    officer.shoot("go-results")
    page.locator(".rows a.button").last.click()
    page.check("[name=winner][value=white]")
    page.fill("[name=reason]", "勝者の書き誤り")
    officer.shoot("go-correct")
    page.click("main button.primary")
    officer.sees("3438 → 3462")
    officer.shoot("go-correct-preview")
    page.click("button[name=seen]")
    officer.sees("勝者の書き誤り")
    officer.shoot("go-corrections")

    page.goto("/ranking?day=2020-07-01")
    officer.sees("3462")
    officer.shoot("ranking-as-of")
    officer.press(take)
    page.locator(".change summary").first.click()
    officer.sees("この結果は訂正されています")
    officer.shoot("member-corrected")
