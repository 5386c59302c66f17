//! Makes a `lib.rs` of work that is all in one file, so that the steps can call its functions.

use std::ops::Range;

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::spanned::Spanned;
use syn::{Attribute, ImplItem, Item, ItemUse, UseTree, Visibility};

use super::source;

/// The name under which the starter's own `lib.rs` must lie beside the new one.
pub const STARTERS: &str = "starter_lib.rs";
/// The parser takes a good deal of stack for each bracket that is open.
const DEEPEST: i32 = 40;

/// Text, and the bytes of the file that it takes the place of.
type Edit = (Range<usize>, &'static str);

/// A `lib.rs` that exports all that is in `single`, and takes what is `lacking` from the starter's.
/// Line numbers stay as they are, since a panic names them.
pub fn of(single: &[u8], package: &str, lacking: &[String]) -> String {
    let mut library = source::text(single).into_owned();
    // A file that cannot be parsed is left for the compiler to explain.
    let file = (depth(single) <= DEEPEST).then(|| syn::parse_str::<syn::File>(&library));
    let items = file.into_iter().flatten().flat_map(|file| file.items);
    let (mut edits, mut end) = (Vec::new(), format!("\nextern crate self as {package};\n"));
    for item in items {
        match &item {
            Item::Use(ItemUse { tree: UseTree::Path(path), .. }) if path.ident == package => {
                let start = item.span().byte_range().start;
                edits.push((start..start, "#[cfg(any())] "));
            }
            _ => make_public(&item, &mut edits),
        }
        if let Item::Mod(module) = item
            && !module.attrs.iter().any(|attribute| attribute.path().is_ident("cfg"))
        {
            end += &format!("pub use self::{}::*;\n", module.ident);
        }
    }
    for (range, text) in edits.into_iter().rev() {
        library.replace_range(range, text);
    }
    if !lacking.is_empty() {
        // With `path`, its modules are looked for beside it.
        end += &format!("#[path = {STARTERS:?}] mod starter_lib;\n");
        end += &format!("pub use starter_lib::{{{}}};\n", lacking.join(", "));
    }
    library + &end
}

/// The methods of a trait are left as they are, since they may not have `pub`.
fn make_public(item: &Item, edits: &mut Vec<Edit>) {
    match item {
        Item::Impl(block) if block.trait_.is_none() => {
            let items = block.items.iter().filter(|it| !matches!(it, ImplItem::Macro(_)));
            edits.extend(items.flat_map(public));
        }
        Item::Impl(_) | Item::Macro(_) | Item::ForeignMod(_) | Item::ExternCrate(_) => {}
        _ => edits.extend(public(item)),
    }
    if let Item::Mod(syn::ItemMod { content: Some((_, items)), .. }) = item {
        items.iter().for_each(|item| make_public(item, edits));
    }
}

/// Puts `pub` in place of the item's visibility, which follows its attributes and may be empty.
fn public(item: &impl ToTokens) -> syn::Result<Edit> {
    let visibility = |input: ParseStream| {
        input.call(Attribute::parse_outer)?;
        let start = input.span().byte_range().start;
        input.parse::<Visibility>()?;
        let end = input.span().byte_range().start;
        input.parse::<TokenStream>().map(|_| (start..end, "pub "))
    };
    visibility.parse2(item.to_token_stream())
}

/// How many brackets are ever open at once.
fn depth(file: &[u8]) -> i32 {
    let (mut open, mut most) = (0, 0);
    for token in source::tokens(file) {
        open += i32::from(["(", "[", "{"].contains(&&*token))
            - i32::from([")", "]", "}"].contains(&&*token));
        most = most.max(open);
    }
    most
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_are_made_public_wherever_they_stand_but_not_in_traits_or_strings() {
        // Each `@` is where `pub ` belongs.
        let text = "/// Café.\n#[derive(Clone)] @struct A; @const B: &str = \"\nfn {\";\n\
                    impl Drop\nfor A {\n    fn drop(&mut self) { let _ = '}'; }\n}\n\
                    impl A { @fn c() {\n    fn inner() {}\n} @const fn d() {} }\n\
                    /*\nfn e() {} */ @mod f { @fn g() {} }";
        let given = text.replace("@fn g", "pub(crate) fn g").replace('@', "");
        let end = "\nextern crate self as lab;\npub use self::f::*;\n";
        assert_eq!(of(given.as_bytes(), "lab", &[]), text.replace('@', "pub ") + end);
    }

    #[test]
    fn a_file_that_cannot_be_parsed_is_left_as_it_is() {
        let deep = format!("fn a() {{ {}{} }}", "(".repeat(100_000), ")".repeat(100_000));
        let deepest = format!("fn a() {}{}", "{ if a ".repeat(39) + "{}", "{} }".repeat(39));
        assert!(of(deepest.as_bytes(), "lab", &[]).starts_with("pub fn"));
        for text in ["fn main( {", &deep] {
            assert!(of(text.as_bytes(), "lab", &[]).starts_with(text));
        }
    }
}
