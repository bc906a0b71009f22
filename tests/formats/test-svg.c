/* What an SVG picture may and may not ask of the painter. */
#include "formats/picture/svg.h"

#define START "<svg xmlns='http://www.w3.org/2000/svg' xmlns:x='http://www.w3.org/1999/xlink'>"
#define SVG(body) START body "</svg>"
#define SMALL_PNG                                                                                            \
    "data:image/"                                                                                            \
    "png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg=" \
    "="
/* Only the headers, which state 20,000 pixels. */
#define HUGE_PNG \
    "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAATiAAAE4gCAAAAADGGxnlAAAACklEQVR4nGNgAAAAAgABSK+kcQ=="
#define HUGE_JPEG "data:image/jpeg;base64,/9j/wAALCE4gTiABAREA/9oACAEBAAA/AAAA"

static void assert_fault(const char *text, TmPictureFault expected)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_auto(TmSvg) svg = tm_svg_admit(bytes, NULL, NULL);
    if (svg.fault != expected || !svg.text != (expected != TM_PICTURE_SOUND))
        g_error("Fault %d, not %d, for %.300s", svg.fault, expected, text);
}

static void test_ordinary(void)
{
    assert_fault("<?xml version='1.0' encoding='ISO-8859-1'?><!-- Drawn by Zo\xEB --><!DOCTYPE svg PUBLIC "
                 "'-//W3C//DTD SVG 1.1//EN' "
                 "'svg11.dtd'>" SVG("<style>.a,.b{fill:url(#g);clip-path:url(#c)} #r{filter:url(\"#f\")}"
                                    "@font-face{src:url(data:font/woff;base64,AAAA)}</style>"
                                    "<defs><linearGradient id='g'><stop/></linearGradient>"
                                    "<clipPath id='c'><use x:href='#r'/></clipPath>"
                                    "<filter id='f'><feTurbulence numOctaves='4'/></filter></defs>"
                                    "<rect id='r' class='a' width='90' stroke-dasharray='2,1'/>"
                                    "<image x:href='" SMALL_PNG "' x:from='C:\\art (old)'/>"),
                 TM_PICTURE_SOUND);
    assert_fault(SVG("<g id='a'><use x:href='#a'/></g>"), TM_PICTURE_SOUND);
    assert_fault(START, TM_PICTURE_UNKNOWN);
    assert_fault("<html/>", TM_PICTURE_UNKNOWN);
}

static void test_other_documents(void)
{
    static const char *const texts[] = {
        "<!DOCTYPE svg [<!ENTITY a 'b'>]>" SVG("<text>&a;</text>"),
        "<?xml-stylesheet href='data:text/css,'?>" SVG("<?xml-stylesheet href='data:text/css,'?>"),
        SVG("<i:include xmlns:i='http://www.w3.org/2001/XInclude' href='private.txt' parse='text'/>"),
        SVG("<image x:href='data:image/svg+xml,'/>"),
        SVG("<image href='DA&#9;TA:image/svg+xml,'/>"),
        SVG("<image href='data:image/png;base64,PHN2Zy8+'/>"),
        SVG("<style>@import 'data:text/css,';</style>"),
        SVG("<rect fill=\"url('data:image/svg+xml,)#p')\"/>"),
        SVG("<rect style='fill: u\\72l(#p)'/>"),
    };
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_fault(texts[i], TM_PICTURE_NESTED);
    assert_fault(SVG("<image href='" HUGE_PNG "'/>"), TM_PICTURE_TOO_WIDE);
    assert_fault(SVG("<feImage href='" HUGE_JPEG "'/>"), TM_PICTURE_TOO_WIDE);
}

/* Each level has ten items. In them THIS stands for its number, and BELOW for that of the one before. */
static void assert_levels(const char *open, const char *item, const char *close, const char *top)
{
    for (guint n_levels = 2; n_levels <= 8; n_levels += 6) {
        g_autoptr(GString) text = g_string_new(START "<defs>");
        for (guint level = 1; level <= n_levels; level++) {
            g_string_append(text, open);
            for (guint i = 0; i < 10; i++)
                g_string_append(text, item);
            g_string_append_printf(text, "%s%s", close, level == n_levels ? "</defs>" : "");
            g_string_append(text, level == n_levels ? top : "");
            g_string_replace(text, "THIS", (char[]){(char)('0' + level), '\0'}, 0);
            g_string_replace(text, "BELOW", (char[]){(char)('0' + level - 1), '\0'}, 0);
        }
        assert_fault(g_string_append(text, "</svg>")->str,
                     n_levels == 2 ? TM_PICTURE_SOUND : TM_PICTURE_COMPLEX);
    }
}

static void test_work(void)
{
    assert_levels("<g id='aTHIS'>", "<use x:href='#aBELOW'/>", "</g>", "<use x:href='#aTHIS'/>");
    assert_levels("<mask id='aTHIS'>", "<rect style='mask:URL( #aBELOW)'/>", "</mask>",
                  "<rect mask='url(#aTHIS)'/>");
    assert_levels("<g fill='url(#aBELOW)'><pattern id='aTHIS'>", "<rect/>", "</pattern></g>",
                  "<rect fill='url(#aTHIS)'/>");
    assert_levels("<style>.cTHIS{marker:url(#aBELOW)}</style><marker id='aTHIS'>", "<line class='x cTHIS'/>",
                  "</marker>", "<line marker-end='url(#aTHIS)'/>");
    assert_fault(
        SVG("<filter id='f'><feTurbulence numOctaves='100000000'/></filter><rect filter='url(#f)'/>"),
        TM_PICTURE_COMPLEX);
    assert_fault(SVG("<g style='stroke-dasharray:.01'><path d='M0 0L1e7 1e7'/></g>"), TM_PICTURE_COMPLEX);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/svg/ordinary", test_ordinary);
    g_test_add_func("/svg/other-documents", test_other_documents);
    g_test_add_func("/svg/work", test_work);
    return g_test_run();
}
