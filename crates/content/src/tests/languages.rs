use super::memory_disk::load;
use crate::{Cause, CjkFont, Content, Value, format_number};

#[test]
fn each_locale_finds_its_nearest_language() {
    let content = Content::built_in();
    let nearest = |wanted: &str| content.texts.negotiate(wanted.split(' ').map(String::from));
    for (wanted, found) in [
        ("zh-HK", "zh-tw"),
        ("zh_MO.UTF-8", "zh-tw"),
        ("zh-Hant-CN", "zh-tw"),
        ("zh-Hans-HK", "zh-cn"),
        ("zh", "zh-cn"),
        ("zh-SG", "zh-cn"),
        ("pt-PT", "pt-br"),
        ("es-MX", "es"),
        ("es-419", "es"),
        ("de_AT@euro", "de"),
        ("fr-CA-u-hc-h12", "fr"),
        ("ZH-CN", "zh-cn"),
        ("auto nl-BE fr-BE en", "fr"),
        ("en-GB ja", "en"),
        ("uk", "en"),
        ("C", "en"),
        ("", "en"),
    ] {
        assert_eq!(nearest(wanted), found, "{wanted}");
    }
}

#[test]
fn all_ten_languages_are_whole_and_use_only_the_variables_that_english_has() {
    let content = Content::built_in();
    assert!(content.warnings.is_empty(), "{}", content.warnings[0]);
    assert_eq!(
        content.texts.languages().collect::<Vec<_>>(),
        ["de", "en", "es", "fr", "ja", "ko", "pt-br", "ru", "zh-cn", "zh-tw"]
    );
    // One that isn't given is shown as `{$name}`.
    let variables = |language, id| -> std::collections::BTreeSet<String> {
        let text = content.texts.get(language, id, &[]).unwrap();
        text.split("{$").skip(1).filter_map(|rest| Some(rest.split_once('}')?.0.into())).collect()
    };
    for (language, id) in
        content.texts.languages().flat_map(|language| content.texts.ids().map(move |id| (language, id)))
    {
        if !id.starts_with("date") && !id.starts_with("month") {
            assert_eq!(variables(language, id), variables("en", id), "{language}: {id}");
        }
    }
}

#[test]
fn numbers_and_dates_are_written_as_each_language_writes_them() {
    let numbers = ["en", "de", "fr", "es", "ru", "ja", "no such"].map(|language| format_number(language, 1_234_567));
    assert_eq!(
        numbers,
        [
            "1,234,567",
            "1.234.567",
            "1\u{202f}234\u{202f}567",
            "1.234.567",
            "1\u{a0}234\u{a0}567",
            "1,234,567",
            "1,234,567"
        ]
    );
    let content = Content::built_in();
    let date =
        |language| content.texts.get(language, "date", &[("year", &"2027"), ("month", &3u8), ("day", &9u8)]).unwrap();
    assert_eq!([date("en"), date("zh-cn")], ["9 Mar 2027", "2027年3月9日"]);
    assert!(content.texts.get("de", "why-in-view", &[("value", &Value::Tenths(1.96))]).unwrap().contains("2,0"));
}

#[test]
fn fluent_has_numbers_plurals_and_selectors() {
    let english = r#"
first = { $n ->
    [1] first
    [one] only
   *[other] other { $n }
}
place = { NUMBER($n, type: "ordinal") ->
    [two] { $n }nd
   *[other] { $n }th
}
options = { NUMBER($n, useGrouping: "false") } { NUMBER($n, minimumFractionDigits: 2) } { NUMBER($n, maximumSignificantDigits: 2) } { NUMBER(0.256, style: "percent", minimumFractionDigits: 0) }
huge = { NUMBER($n, minimumFractionDigits: 999999999999, minimumIntegerDigits: 999999999999) }
"#;
    let russian = "first = { $n ->\n [one] one\n [few] few\n [many] many\n *[other] other\n}";
    let content = load(&[&[("text/en.ftl", english), ("text/ru.ftl", russian)]]).unwrap();
    let say = |language, id, n: f64| content.texts.get(language, id, &[("n", &n)]).unwrap();
    assert_eq!([1.0, 1200.0].map(|n| say("en", "first", n)), ["first", "other 1,200"]);
    assert_eq!([21.0, 3.0, 11.0, 1.5, 1e30].map(|n| say("ru", "first", n)), ["one", "few", "many", "other", "many"]);
    assert_eq!([22.0, 12.0].map(|n| say("en", "place", n)), ["22nd", "12th"]);
    assert_eq!(say("en", "options", 1250.5), "1250.5 1,250.50 1,300 26%");
    assert!(say("en", "huge", 1.0).len() < 50);
}

#[test]
fn check_names_the_letters_that_no_font_has() {
    let content =
        load(&[&[("text/en.ftl", "# ก\nx1 = 设置 せってい 설정 Ж\nx2 = ก ข ก\u{200d}\nx3 = { \"\\u0e04\" }")]])
            .unwrap();
    let told: Vec<_> =
        content.warnings.iter().map(|fault| (fault.line, fault.message.split(';').next().unwrap())).collect();
    assert_eq!(
        told,
        [(3, "no font of the game or the mod has `ก` `ข`"), (4, "no font of the game or the mod has `ค`")]
    );
}

#[test]
fn so_it_does_in_a_manifest() {
    let content = load(&[&[("mod.ron", "(\n name: \"ก\",\n)"), ("text/en.ftl", "x1 = x")]]).unwrap();
    assert!(matches!(&content.warnings[..], [fault] if fault.line == 2 && fault.message.contains("`ก`")));
}

#[test]
fn a_faulty_font_is_left_out_with_a_warning() {
    let content = load(&[&[("fonts/bad.TTF", "not a font"), ("fonts/OFL.txt", ""), ("fonts/web.woff2", "")]]).unwrap();
    let told: Vec<_> = content.warnings.iter().map(|fault| &*fault.message).collect();
    assert!(
        content.fonts.is_empty() && told.len() == 2 && told[0].contains("damaged") && told[1].contains("convert it"),
        "{told:?}"
    );
    assert_eq!(
        ["zh-hk", "ko", "ru"].map(CjkFont::of_language),
        [Some(CjkFont::Traditional), Some(CjkFont::Korean), None]
    );
}

#[test]
fn a_cause_is_told_in_any_language_with_the_causes_within_it() {
    let full = std::io::Error::new(std::io::ErrorKind::StorageFull, "no space left");
    let (content, cause) = (Content::built_in(), Cause::from(full).within("cause-cannot-save").in_file("a.json"));
    assert_eq!([&*cause, &content.texts.tell("en", &cause)], ["a.json: can't save here: no space left"; 2]);
    let german = content.texts.tell("de", &cause);
    assert!(
        german.starts_with("a.json: ") && german.ends_with(&content.texts.get("de", "cause-disk-full", &[]).unwrap()),
        "{german}"
    );
}
