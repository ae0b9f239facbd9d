//! Turns the client's Fluent files into modules, so that a browser fetches no parser, and only the words of the page at hand.
//!
//! `client/game.ftl` becomes `/words/game.js`, which exports `text`. There `lit-cells` is `litCells`: a string, or with
//! variables a function of them. A message's attributes make an object. English decides which there are, and stands in for
//! any that a translation lacks.

use std::collections::BTreeMap;
use std::io;

use fluent_syntax::ast::{
    CallArguments, Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use ninefold_core::Language;
use serde_json::json;

/// Only a message that leads back to itself goes deeper.
const DEEPEST: usize = 16;
/// What `wording/fluent.js` exports.
const RUNTIME: [&str; 3] = ["$number", "$pick", "$text"];

/// Each module, with its path.
pub fn modules(language: Language) -> io::Result<Vec<(String, Vec<u8>)>> {
    let own = BTreeMap::from_iter(language.client_files());
    let code = format!("export const LANGUAGE = {};\n", json!(language.code()));
    let parts = Language::ENGLISH.client_files().map(|(name, english)| {
        let module = module(&english, own.get(name).unwrap_or(&english));
        let module =
            module.map_err(|fault| io::Error::other(format!("{language:?}/client/{name}.ftl: {fault}")))?;
        Ok((format!("/words/{name}.js"), module.into_bytes()))
    });
    parts.chain([Ok(("/words/language.js".to_owned(), code.into_bytes()))]).collect()
}

fn module(english: &str, translated: &str) -> Result<String, String> {
    let (english, translated) = (patterns(english)?, patterns(translated)?);
    let all = Table(english.iter().chain(&translated).cloned().collect());
    let original = Table(english.iter().cloned().collect());
    let field = |(key @ (id, attribute), pattern): &(Key, Pattern<&str>)| {
        let takes_values = original.pattern(pattern, 0)?.contains("$v[");
        let (name, value) = (camel(attribute.unwrap_or(id)), all.reference(*key, 0)?);
        Ok::<_, String>(format!("{name}:{}{value},\n", if takes_values { "($v)=>" } else { "" }))
    };
    let mut fields = String::new();
    for message in english.chunk_by(|((one, _), _), ((next, _), _)| one == next) {
        let own = message.iter().map(field).collect::<Result<String, _>>()?;
        fields += &match message[0].0 {
            (id, Some(_)) => format!("{}:{{{own}}},\n", camel(id)),
            (_, None) => own,
        };
    }
    let used = Vec::from_iter(RUNTIME.into_iter().filter(|name| fields.contains(name))).join(", ");
    let import = (!used.is_empty()).then(|| format!("import {{ {used} }} from \"../wording/fluent.js\";\n"));
    Ok(format!("{}export const text = {{\n{fields}}};\n", import.unwrap_or_default()))
}

/// A message's id, and perhaps one of its attributes.
type Key<'s> = (&'s str, Option<&'s str>);

/// In the order of the file.
fn patterns(source: &str) -> Result<Vec<(Key<'_>, Pattern<&str>)>, String> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| errors[0].to_string())?;
    let mut all = Vec::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        all.extend(message.value.map(|value| ((id, None), value)));
        all.extend(message.attributes.into_iter().map(|each| ((id, Some(each.id.name)), each.value)));
    }
    Ok(all)
}

/// The messages of one file. Its methods write JavaScript.
struct Table<'s>(BTreeMap<Key<'s>, Pattern<&'s str>>);

impl Table<'_> {
    fn reference(&self, key: Key, depth: usize) -> Result<String, String> {
        let pattern = self.0.get(&key).filter(|_| depth < DEEPEST);
        self.pattern(pattern.ok_or_else(|| format!("`{}` is missing, or leads to itself", key.0))?, depth + 1)
    }

    /// A message may be wrapped over lines.
    fn pattern(&self, pattern: &Pattern<&str>, depth: usize) -> Result<String, String> {
        let (mut template, mut tag) = (String::new(), "");
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => template += &escaped(&value.replace('\n', " ")),
                PatternElement::Placeable { expression } => {
                    template += &format!("${{{}}}", self.expression(expression, depth)?);
                    tag = "$text";
                }
            }
        }
        Ok(format!("{tag}`{template}`"))
    }

    fn expression(&self, expression: &Expression<&str>, depth: usize) -> Result<String, String> {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(inline, depth),
            Expression::Select { selector, variants } => (selector, variants),
        };
        let (mut choices, mut default) = (String::new(), String::new());
        for variant in variants {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                variant.key;
            choices += &format!("{}:{},", json!(key), self.pattern(&variant.value, depth)?);
            if variant.default {
                default = json!(key).to_string();
            }
        }
        let selector = match selector {
            InlineExpression::FunctionReference { id, arguments } => {
                self.number(id.name, arguments, depth)?
            }
            plain => self.inline(plain, depth)?,
        };
        Ok(format!("$pick({{{choices}}},{default},{selector})"))
    }

    fn inline(&self, inline: &InlineExpression<&str>, depth: usize) -> Result<String, String> {
        match inline {
            InlineExpression::StringLiteral { value } => {
                Ok(format!("`{}`", escaped(&fluent_syntax::unicode::unescape_unicode_to_string(value))))
            }
            InlineExpression::NumberLiteral { value } => Ok(format!("+\"{value}\"")),
            InlineExpression::VariableReference { id } => Ok(format!("$v[\"{}\"]", id.name)),
            InlineExpression::MessageReference { id, attribute } => {
                self.reference((id.name, attribute.as_ref().map(|each| each.name)), depth)
            }
            InlineExpression::FunctionReference { id, arguments } => {
                Ok(format!("$number({})", self.number(id.name, arguments, depth)?))
            }
            InlineExpression::TermReference { id, .. } => {
                Err(format!("`-{}` is a term: use a message", id.name))
            }
            InlineExpression::Placeable { expression } => self.expression(expression, depth),
        }
    }

    /// The value and the options of a `NUMBER()`.
    fn number(
        &self,
        function: &str,
        arguments: &CallArguments<&str>,
        depth: usize,
    ) -> Result<String, String> {
        let ("NUMBER", [value]) = (function, &arguments.positional[..]) else {
            return Err(format!("`{function}` is not `NUMBER` of one value"));
        };
        let mut options = String::new();
        for option in &arguments.named {
            options += &format!("{}:{},", json!(option.name.name), self.inline(&option.value, depth)?);
        }
        Ok(format!("{},{{{options}}}", self.inline(value, depth)?))
    }
}

/// Text that stays text in a template, and that packing takes for no comment or import.
fn escaped(text: &str) -> String {
    let escape = |letter| match letter {
        '\\' | '`' | '$' | '*' | '"' => format!("\\{letter}"),
        '\n' => "\\n".to_owned(),
        _ => letter.to_string(),
    };
    text.chars().map(escape).collect()
}

fn camel(id: &str) -> String {
    let mut words = id.split('-');
    let first = words.next().unwrap_or_default().to_owned();
    words
        .flat_map(|word| word.split_at_checked(1))
        .fold(first, |name, (initial, rest)| name + &initial.to_uppercase() + rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_makes_its_modules() {
        for language in Language::with_pseudo() {
            assert_eq!(modules(language).unwrap().len(), Language::ENGLISH.client_files().count() + 1);
        }
    }

    #[test]
    fn english_gives_the_shape_and_stands_in_for_what_is_missing() {
        let english = "a-b = One\nc =\n  .d = { $n } of it\n  .e = Three";
        let written = module(english, "c =\n  .d = Zwei { own }\nown = davon").unwrap();
        assert!(
            written.contains("aB:`One`,\nc:{d:($v)=>$text`Zwei ${`davon`}`,\ne:`Three`,\n},\n};"),
            "{written}"
        );
    }

    #[test]
    fn a_translation_cannot_be_code() {
        let written = module("a = One", "a = `\\ ${\"{\"}x /** import(\"y\")").unwrap();
        assert!(written.contains(r#"a:$text`\`\\ \$${`{`}x /\*\* import(\"y\")`,"#), "{written}");
    }

    #[test]
    fn a_fault_is_named() {
        assert_eq!(module("a = One", "a = { a }").unwrap_err(), "`a` is missing, or leads to itself");
        assert_eq!(module("a = One", "a = { DATE(1) }").unwrap_err(), "`DATE` is not `NUMBER` of one value");
        assert!(module("a = One", "a = {").is_err());
    }
}
